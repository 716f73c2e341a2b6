"""The rulings assistant: the rules in plain words (`book`), the cases (`library`), the `walker` and `search`."""
