"""From what PyYAML has read to nodes, with aliases, merges and tags resolved."""

from __future__ import annotations

from collections.abc import Iterator

import yaml

from clustutor.notation.collection import Collection, Field, braced, bracketed, in_flow, on_a_line
from clustutor.notation.flow import LOADER, braced_fields, is_cut_rightly
from clustutor.notation.node import MOST_ITEMS, MOST_NESTING, Node
from clustutor.notation.quoting import Skeleton
from clustutor.notation.vocabulary import squashed

_STANDARD = "tag:yaml.org,2002:"
_UNQUOTED_TAGS = ("int", "float", "bool", "null")
_TAGS = (*_UNQUOTED_TAGS, "str", "timestamp", "seq", "map", "set", "omap", "pairs", "python/tuple", "merge")


def from_yaml(whole: Node, most_characters: int = 2_000_000) -> Node:
    """Past `most_characters`, with its aliases written out, it is refused."""
    skeleton = Skeleton(whole)
    try:
        root = yaml.compose("\n".join(skeleton.lines), LOADER)
    except yaml.MarkedYAMLError as error:
        line = skeleton.origin(error.problem_mark.line if error.problem_mark else 0)
        reason = error.problem if "anchor" not in str(error.context) else error.context
        raise Node("", whole.source, line).refusal("reading.bad-yaml", reason=reason) from None
    return whole if root is None else _Builder(skeleton, most_characters).node(root, whole.depth)


class _Builder:
    def __init__(self, skeleton: Skeleton, room: int) -> None:
        self.skeleton, self.room = skeleton, room
        self.seen: set[int] = set()
        # How often a value has been given other text than was typed. What holds it needs new text too.
        self.rewrites = 0

    def node(self, item: yaml.Node, depth: int, in_list: bool = False) -> Node:
        at = Node("", self.skeleton.whole.source, self.skeleton.origin(item.start_mark.line), depth=depth)
        tag = item.tag.removeprefix(_STANDARD)
        if tag not in _TAGS:
            raise at.refusal("reading.unknown-tag", tag=tag)
        if depth > MOST_NESTING:
            raise at.refusal("reading.too-deep", most=MOST_NESTING)
        if isinstance(item, yaml.ScalarNode):
            node = self._scalar(item, tag, at)
        elif len(item.value) > MOST_ITEMS:
            raise at.refusal("reading.too-many-items", most=MOST_ITEMS)
        elif tag == "set" and isinstance(item, yaml.MappingNode):
            node = at.holding(f"{{{', '.join(in_flow(self.node(key, depth + 1)) for key, _ in item.value)}}}")
        elif isinstance(item, yaml.MappingNode):
            node = self._mapping(item, item.value, at)
        elif tag in ("omap", "pairs") and all(isinstance(each, yaml.MappingNode) for each in item.value):
            node = self._mapping(item, [pair for each in item.value for pair in each.value], at)
        else:
            node = self._list(item, at, in_list)
        if id(item) in self.seen:
            self.room -= len(node.raw) + 20
            if self.room < 0:
                raise at.refusal("reading.aliases-too-large")
        self.rewrites += self._is_rewritten(item, node)
        self.seen.add(id(item))
        return node

    def _is_rewritten(self, item: yaml.Node, node: Node) -> bool:
        if isinstance(item, yaml.ScalarNode):
            has_properties = item.end_mark.column - item.start_mark.column != len(item.value)
            is_ours = item.value in self.skeleton.set_aside
            return not is_ours or has_properties or node.style in ("|", ">")
        return not isinstance(node, Collection) or self._typed(item) is None or node.fields is None

    def _typed(self, item: yaml.Node) -> Node | None:
        """None for what stood in brackets, or after an anchor or a tag."""
        return self.skeleton.typed.get(item.start_mark.line)

    def _scalar(self, item: yaml.ScalarNode, tag: str, at: Node) -> Node:
        node = self.skeleton.set_aside.get(item.value)
        node = node or Node(item.value, at.source, at.line, '"' if item.style else "", at.depth)
        return at.holding(node.raw) if tag in _UNQUOTED_TAGS else node

    def _list(self, item: yaml.Node, at: Node, in_list: bool) -> Node:
        entries = [self.node(each, at.depth + 1, in_list=True) for each in item.value]
        if _is_flow(item) and not _is_cut_rightly(item.value):
            return at.holding(f"[{', '.join(map(on_a_line, entries))}]")
        if _is_flow(item) or in_list:
            return bracketed(entries, at)
        node = Collection("\n".join(f"- {on_a_line(each)}" for each in entries), at)
        node.entries, node.typed, node.below = entries, self._typed(item), True
        for entry in entries:
            entry.below = True
        return node

    def _mapping(self, item: yaml.Node, pairs: list[tuple[yaml.Node, yaml.Node]], at: Node) -> Node:
        rewrites, typed = self.rewrites, self._typed(item)
        fields = self._fields(pairs, at)
        if _is_flow(item):
            if _is_cut_rightly([each for pair in pairs for each in pair]):
                return braced(fields, at)
            return at.holding(f"{{{', '.join(_lines(fields, bare_keys=True))}}}")
        if typed is not None and self.rewrites == rewrites:
            node = Collection(" " * typed.indent + typed.raw, typed)
        else:
            node = Collection("\n".join(_lines(fields)), at)
            self.rewrites += 1
        node.fields, node.typed, node.below = fields, typed, True
        return node

    def _fields(self, pairs: list[tuple[yaml.Node, yaml.Node]], at: Node) -> list[Field]:
        """With `<<` written out. A key beside it wins, and then the first mapping that has it."""
        own: list[Field] = []
        sources: list[yaml.Node] = []
        for item, value in pairs:
            key = self._key(item, at)
            if key is not None and key.text == "<<":
                sources += value.value if isinstance(value, yaml.SequenceNode) else [value]
            else:
                own.append(Field(key, self.node(value, at.depth + 1)))
        shared: list[Field] = []
        for source in (self.node(each, at.depth + 1) for each in sources):
            found = source.fields if isinstance(source, Collection) else braced_fields(source)
            if found is None:
                raise source.refusal("reading.bad-merge")
            taken = {squashed(key.text) for key, _ in (*own, *shared) if key}
            shared += [
                Field(key, value) for key, value in found if not key or squashed(key.text) not in taken
            ]
            self.rewrites += 1
        return [*shared, *own]

    def _key(self, item: yaml.Node, at: Node) -> Node | None:
        if not isinstance(item, yaml.ScalarNode):
            return self.node(item, at.depth + 1, in_list=True)
        if self.skeleton.set_aside.get(item.value, at) is None:
            return None
        return self.node(item, at.depth + 1)


def _is_flow(item: yaml.Node) -> bool:
    return isinstance(item, yaml.CollectionNode) and bool(item.flow_style)


def _is_cut_rightly(items: list[yaml.Node]) -> bool:
    return is_cut_rightly(
        [each.value for each in items if isinstance(each, yaml.ScalarNode) and not each.style]
    )


def _lines(fields: list[Field], bare_keys: bool = False) -> Iterator[str]:
    for key, value in fields:
        if key is None or (bare_keys and not value.raw and not value.style):
            yield on_a_line(key or value)
        else:
            yield f"{on_a_line(key)}: {on_a_line(value)}"
