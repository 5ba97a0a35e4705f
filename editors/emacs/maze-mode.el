;;; maze-mode.el --- Mazes kept as text  -*- lexical-binding: t -*-

;;; Commentary:
;; Load this file from your init file, with `maze' on PATH.

;;; Code:

(require 'eglot)

(define-derived-mode maze-mode fundamental-mode "Maze"
  "Major mode for mazes, solved by the maze language server."
  (setq-local truncate-lines t indent-tabs-mode nil)
  (electric-indent-local-mode -1))

(add-to-list 'auto-mode-alist '("\\.maze\\(\\.txt\\)?\\'" . maze-mode))
(add-to-list 'eglot-server-programs '(maze-mode "maze" "lsp"))
(add-hook 'maze-mode-hook #'eglot-ensure)

(provide 'maze-mode)
;;; maze-mode.el ends here
