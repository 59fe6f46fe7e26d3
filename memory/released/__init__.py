"""Keeps programs that were written against an earlier release working. New code needs none of it.

A name that nothing here uses any more lives on in `adapters`.
"""

from memory.released.hook import serve

__all__ = ["MOVES", "serve"]

MOVES = {
    "memory.binary_sql": "memory.models.binary_sql",
    "memory.context.offloading": "memory.offloading.store",
    "memory.context.summaries": "memory.extraction.summaries",
    "memory.context.tables": "memory.offloading.tables",
    "memory.knowledge.formats": "memory.formats",
    "memory.knowledge.formats.office:read_docx": "memory.formats.word:read_docx",
    "memory.knowledge.formats.office:read_pdf": "memory.formats.pdf:read_pdf",
    "memory.knowledge.formats.outline": "memory.formats.outline",
    "memory.knowledge.formats.plain": "memory.formats.plain",
    "memory.lexemes": "memory.language.lexemes",
    "memory.lexicon": "memory.language.lexicon",
    "memory.privacy.consent": "memory.rights.consent",
    "memory.privacy.export": "memory.rights.export",
    "memory.privacy.forgetting": "memory.rights.forgetting",
    "memory.prompts": "memory.llm.prompts",
    "memory.reflection": "memory.extraction.reflection",
    "memory.subjects": "memory.language.subjects",
    "memory.telemetry": "memory.llm.telemetry",
    "memory.text": "memory.language.text",
    "memory.tokens": "memory.llm.tokens",
    "memory.usage": "memory.llm.usage",
    "memory.word_vectors": "memory.embedding.word_vectors",
    # Adapters, under the module's present path.
    **{
        f"{module}:{name}": f"memory.released.adapters:{name}"
        for module, names in {
            "memory.context.lookups": ["fact_line"],
            "memory.extraction.proposals": ["accept"],
            "memory.extraction.schedule": ["claim"],
            "memory.language.lexemes": ["is_russian_word"],
            "memory.language.text": ["decode"],
            "memory.privacy.scrubbing": [
                "Eraser",
                "drop",
                "scrub_explanation",
                "scrub_message",
                "sweep",
            ],
            "memory.privacy.tombstones": ["bury"],
            "memory.rights.forgetting": ["forget_episode", "forget_fact", "forget_words"],
        }.items()
        for name in names
    },
}
