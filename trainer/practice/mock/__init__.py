"""Mock interviews: choosing their problems, and the debrief."""
