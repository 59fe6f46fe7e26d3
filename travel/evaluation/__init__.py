"""Plays scenarios against the agent, checks their end in code, and has a model judge the rest."""
