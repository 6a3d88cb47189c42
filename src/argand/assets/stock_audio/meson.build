# The stock sounds and themes.
