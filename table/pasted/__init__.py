"""Players' posts, as the GM pastes them: whose each is, and which actions it may mean."""
