"""Sent inside the transaction that makes the change, so that a project can keep in step."""

from django.dispatch import Signal

fact_recorded = Signal()  # fact
episode_recorded = Signal()  # episode
before_deleting = Signal()  # client_id; before `memory` locks anything to forget or erase
forgotten = Signal()  # client_id; keys, of the facts that went; cards, taken out of the chat
erased = Signal()  # client_id
samples_removed = Signal()  # Staff have removed all the sample documents.
# name, text: staff are about to save it. A receiver refuses it by raising `ValidationError`.
checking_procedure = Signal()
