"""What `lower-to-gpu` is made of: the code of one thread for each op, and the launch."""
