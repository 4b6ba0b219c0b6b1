"""The ports of `app` as a computer with threads and files provides them."""
