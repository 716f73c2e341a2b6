"""The arithmetic of money: prices, the pool, payouts, bounties, deals and the cash report."""
