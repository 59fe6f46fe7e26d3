"""From a transcript to a summary, facts and episodes. The model proposes and code decides."""
