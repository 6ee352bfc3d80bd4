"""What a learned policy is made of: its file, its network and its compiled seat."""
