"""What the analyses need to know about Tension."""

from .knowledge import TensionKnowledge

KNOWLEDGE = TensionKnowledge()
