"""The containers, one a module, and the private engines and helpers behind them."""
