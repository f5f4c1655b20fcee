"""What screens are built from: pages, dialogs, portraits, and the requests that lead between them."""
