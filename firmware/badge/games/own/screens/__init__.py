"""The screens of own rules. Every word but the frame is the master's."""
