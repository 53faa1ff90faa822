"""Playing without a window: simulations, reviews and benchmarks."""
