"""What every game's AI shares: levels, budgets, plans and search."""
