"""What calls that span a process group share: the link between ranks, and their agreement."""
