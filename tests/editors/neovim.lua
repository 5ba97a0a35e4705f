local function wait_for(what, condition)
  assert(vim.wait(30000, condition, 20), "never saw " .. what)
end

local function apply(title)
  local before = vim.b.changedtick
  vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title == title end })
  wait_for(title, function() return vim.b.changedtick ~= before end)
end

vim.cmd("filetype on | edit a.maze")
wait_for("the diagnostic", function()
  local found = vim.diagnostic.get(0)[1]
  return found ~= nil and found.code == "unreachable-exit"
end)
-- A lone file has no workspace folder, so Neovim watches nothing for the server.
vim.fn.writefile({ "severity.unreachable-exit = 'warning'" }, "maze.toml")
wait_for("the new severity", function()
  return (vim.diagnostic.get(0)[1] or {}).severity == vim.diagnostic.severity.WARN
end)
vim.api.nvim_win_set_cursor(0, { 3, 3 })
apply("Open 1 wall")
wait_for("the diagnostic go", function() return #vim.diagnostic.get(0) == 0 end)

wait_for("the live path", function()
  local token = (vim.lsp.semantic_tokens.get_at_pos(0, 1, 2) or {})[1]
  return token ~= nil and token.type == "path"
end)
local function path_colour(background)
  vim.cmd("set background=" .. background)
  return vim.api.nvim_get_hl(0, { name = "@lsp.type.path.maze" })
end
assert(path_colour("dark").ctermbg, "the path has no colour without truecolor")
assert(path_colour("light").bg ~= path_colour("dark").bg, "the path ignores the background")

apply("Insert path")
vim.cmd("write")
