"""The page that `cardgen watch` serves."""
