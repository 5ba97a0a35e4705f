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
-- Each has a true colour, and one of the 256 for terminals that lack those.
local backgrounds = {
  wall = { dark = { "#2c3a4d", 238 }, light = { "#d5dae2", 252 } },
  path = { dark = { "#277a43", 28 }, light = { "#7fd29d", 114 } },
  reached = { dark = { "#5e4d27", 58 }, light = { "#ffe494", 222 } },
  breach = { dark = { "#b5672b", 130 }, light = { "#f4a55d", 215 } },
  entrance = { dark = { "#8a52b3", 97 }, light = { "#c092eb", 141 } },
  item = { dark = { "#8f7400", 136 }, light = { "#ffd94d", 221 } },
  lock = { dark = { "#1f6aa5", 25 }, light = { "#8ccbff", 117 } },
  portal = { dark = { "#5448b8", 61 }, light = { "#b8b0ff", 147 } },
  costly = { dark = { "#57544a", 240 }, light = { "#c4c0b0", 250 } },
  arrow = { dark = { "#2f6b66", 23 }, light = { "#a5ddd6", 152 } },
  ice = { dark = { "#3d5f78", 24 }, light = { "#cdebfa", 195 } },
  trap = { dark = { "#8c2f39", 88 }, light = { "#f5b0b5", 217 } },
  exit = { dark = { "#8a52b3", 97 }, light = { "#c092eb", 141 } },
}

local function colour_tokens()
  for token, colours in pairs(backgrounds) do
    local colour = colours[vim.o.background]
    vim.api.nvim_set_hl(0, "@lsp.type." .. token .. ".maze", { bg = colour[1], ctermbg = colour[2] })
  end
end

colour_tokens()
vim.api.nvim_create_autocmd("ColorScheme", { callback = colour_tokens })
vim.api.nvim_create_autocmd("OptionSet", { pattern = "background", callback = colour_tokens })
