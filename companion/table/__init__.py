"""The single writer: people, matches, the journal, and the frames that everyone else sees."""
