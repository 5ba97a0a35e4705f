-- For Neovim 0.12. Copy this file to ~/.config/nvim/plugin/, with `maze` on PATH.

vim.filetype.add({ extension = { maze = "maze" }, pattern = { [".*%.maze%.txt"] = "maze" } })

vim.lsp.config("maze", {
  cmd = { "maze", "lsp" },
  filetypes = { "maze" },
  on_attach = function(_, buffer)
    vim.lsp.inlay_hint.enable(true, { bufnr = buffer })
    vim.lsp.codelens.enable(true, { bufnr = buffer })
    vim.bo[buffer].autoindent = false
  end,
})
vim.lsp.enable("maze")

-- The live path comes as semantic tokens. Open cells are spaces, so they need a background.
local backgrounds = {
  wall = { dark = "#2c3a4d", light = "#d5dae2" },
  path = { dark = "#277a43", light = "#7fd29d" },
  reached = { dark = "#5e4d27", light = "#ffe494" },
  breach = { dark = "#b53b3b", light = "#f4746d" },
  entrance = { dark = "#8a52b3", light = "#c092eb" },
  exit = { dark = "#8a52b3", light = "#c092eb" },
}

local function colour_tokens()
  for token, colours in pairs(backgrounds) do
    vim.api.nvim_set_hl(0, "@lsp.type." .. token .. ".maze", { bg = colours[vim.o.background] })
  end
end

colour_tokens()
vim.api.nvim_create_autocmd("ColorScheme", { callback = colour_tokens })
