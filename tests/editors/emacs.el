;;; -*- lexical-binding: t -*-

(defun wait-for (what condition)
  "In batch mode nothing runs the hooks and idle timers, so this does."
  (with-timeout (30 (error "Never saw %s" what))
    (while (not (funcall condition))
      (run-hooks 'post-command-hook)
      (when (eglot-managed-p) (flymake-start))
      (accept-process-output nil 0.1))))

(defun apply-action (kind)
  (eglot-execute (eglot-current-server) (car (eglot-code-actions (point-min) (point-max) kind))))

(find-file "a.maze")
(wait-for "the diagnostic"
          (lambda ()
            (seq-some (lambda (found) (string-match-p "cannot be reached" (flymake-diagnostic-text found)))
                      (flymake-diagnostics))))
(apply-action "quickfix")
(apply-action "refactor.rewrite.insertPath")
(save-buffer)
