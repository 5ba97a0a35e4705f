- id: maze-check
  name: maze check
  description: Fails on a maze that has no route or cannot be read.
  language: rust
  entry: maze check --only-mazes
  types: [text]
