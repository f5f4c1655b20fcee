"""The podium, the review, replays and the scoreboard."""
