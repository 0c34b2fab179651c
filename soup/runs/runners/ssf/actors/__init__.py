"""The receiver's two halves, and the transmitter's part in a delivery."""
