"""Lays out an entity's neighbourhood for an SVG: what points at it, itself, and where it leads."""

from dataclasses import dataclass, field

from django.utils import timezone
from django.utils.translation import get_language

from memory.knowledge.graph import HOPS
from memory.models import Entity, Relation

BOX_WIDTH, BOX_HEIGHT = 170, 36
COLUMN, ROW = 250, 52
MOST_IN_A_COLUMN = 12


@dataclass(frozen=True)
class Box:
    label: str
    x: int
    y: int
    entity: Entity | None  # A note has none.

    @property
    def right(self) -> int:
        return self.x + BOX_WIDTH


@dataclass(frozen=True)
class Arrow:
    start: Box
    end: Box
    relation: Relation
    live: bool

    @property
    def middle(self) -> tuple[int, int]:
        return (self.start.right + self.end.x) // 2, (self.start.y + self.end.y) // 2


@dataclass
class Drawing:
    boxes: list[Box] = field(default_factory=list)
    arrows: list[Arrow] = field(default_factory=list)
    left_out: int = 0

    @property
    def width(self) -> int:
        return max(box.right for box in self.boxes) + 4

    @property
    def height(self) -> int:
        return max(box.y for box in self.boxes) + BOX_HEIGHT

    def place(self, column: int, label: str, entity: Entity | None = None) -> Box | None:
        x = column * COLUMN + 2
        row = sum(box.x == x for box in self.boxes)
        if row == MOST_IN_A_COLUMN:
            self.left_out += 1
            return None
        self.boxes.append(Box(label, x, row * ROW + ROW // 2, entity))
        return self.boxes[-1]

    def box_of(self, entity: Entity, column: int) -> Box | None:
        drawn = next((box for box in self.boxes if box.entity == entity), None)
        return drawn or self.place(column, entity.name_in(get_language() or "en"), entity)

    def join(self, start: Box | None, end: Box | None, relation: Relation) -> None:
        if start and end:
            live = Relation.objects.live(timezone.localdate()).filter(pk=relation.pk).exists()
            self.arrows.append(Arrow(start, end, relation, live))


def neighbourhood(entity: Entity) -> Drawing:
    drawing = Drawing()
    relations = Relation.objects.exclude(status=Relation.Status.REJECTED)
    relations = relations.select_related("subject", "target")
    incoming = list(relations.filter(target=entity))
    column = 1 if incoming else 0
    centre = drawing.box_of(entity, column)
    for relation in incoming:
        drawing.join(drawing.box_of(relation.subject, 0), centre, relation)

    frontier = [entity]
    for next_column in range(column + 1, column + 1 + HOPS):
        known = len(drawing.boxes)
        for relation in relations.filter(subject__in=frontier):
            if relation.target:
                end = drawing.box_of(relation.target, next_column)
            else:
                end = drawing.place(next_column, relation.note_in(get_language() or "en") or "…")
            drawing.join(drawing.box_of(relation.subject, next_column - 1), end, relation)
        frontier = [box.entity for box in drawing.boxes[known:] if box.entity]
    return drawing
