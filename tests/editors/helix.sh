# Helix has no headless mode, so it runs in a tmux of its own.
set -euo pipefail

terminal() { tmux -u -f /dev/null -S tmux.socket "$@"; }

wait_for() {
    for _ in $(seq 300); do
        screen=$(terminal capture-pane -p)
        [[ $screen == *"$1"* ]] && return
        sleep 0.1
    done
    echo "never saw '$1' in: $screen"
    return 1
}

choose_action() {
    terminal send-keys Space a
    wait_for "$1"
    terminal send-keys Enter
}

mkdir -p "$XDG_CONFIG_HOME/helix"
cp "$ROOT"/editors/helix/*.toml "$XDG_CONFIG_HOME/helix"
terminal new-session -d -x 140 -y 30 hx a.maze:3:4
trap 'terminal kill-server' EXIT

wait_for "the exit cannot be reached"
choose_action "Open 1 wall"
wait_for "4 steps"
choose_action "Insert path"
wait_for "*+++*"
terminal send-keys :write Enter
wait_for "written"
