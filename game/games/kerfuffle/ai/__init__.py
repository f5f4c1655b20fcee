"""The computer's players, and the chances by which they choose."""
