"""Placing clusters that are listed with their members."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from clustutor.grading.working.items import STATING, Item, Items
from clustutor.grading.working.notebook import Fact, Notebook, Sureness

# A cluster's number, if it has one, and its members.
Listed = tuple[int | None, Item]
_SIGNS = ("points", "comma", "and", "sign", "so", "goes", "colon", "result", "final")


class Clusters:
    def __init__(self, book: Notebook) -> None:
        self.book, self.targets = book, book.targets
        self.word = self.targets.partitions[0].word
        self._loose: Items = Items()

    def read(self, items: Items) -> None:
        found = self._listed(items)
        is_whole = len(found) > 1 and self._are_all(Items(group for _, group in found))
        is_named = any(x.says("cluster") and x.has_index for x in items)
        is_given = any(x.says("initial") and not x.says("object") for x in items)
        if is_given and not items.says("new", "so", "goes"):
            return
        if self.targets.joins and not is_whole and not is_named:
            return  # between merges, clusters are mentioned two at a time
        if not is_whole and not self._are_spoken_of(found, items):
            found = [(index, group) for index, group in found if index is not None]
        if found and not (found[1:] and items.says("or")):
            self._write(found, is_whole, is_final=len(found) > 1 and items.says("final"))

    def read_leftovers(self, items: Items) -> None:
        """Lists that follow each other and hold every point once are clusters, whatever the words."""
        lists = items.lists("object", "in-cell").unused
        has_numbers = any(x.value and not x.is_used and not x.says("count") for x in items)
        is_read = any(x.is_used for x in items.having("braced"))
        is_a_row = has_numbers and any(x.is_one_point and not x.says("after-colon") for x in lists)
        self._loose = Items() if is_a_row or is_read or items.says("initial", "or") else self._loose + lists
        for count in range(2, min(len(self._loose), len(self.targets.points) // 2 + 1) + 1):
            if lists and self._are_all(self._loose[-count:]):
                self._write([(None, each) for each in self._loose[-count:]], is_whole=True, is_guessed=True)
                self._loose.clear()
                return

    def finish(self, items: Items) -> None:
        """Where noise is left out of the clusters, the sets that nothing else took are the clusters."""
        sets = Items(x for x in items.having("points").having("braced").unused if x.points)
        is_open = self.targets.called("noise") and not self.book.page(self.targets.partitions[-1])
        if sets and is_open and len(sets.points) == sum(len(x.points) for x in sets):
            self._write([(None, each) for each in sets], is_whole=True, is_guessed=True)

    def _are_all(self, groups: Items) -> bool:
        return sorted(label for each in groups for label in each.points) == sorted(self.targets.points)

    def _are_spoken_of(self, found: Sequence[Listed], items: Items) -> bool:
        """Whether lists without a number are clusters, though they leave points out."""
        words = items.with_names
        spoken = words.answers
        if words.says("cluster", "together", "nearest") or self.word in spoken or "centroids" in spoken:
            return True
        is_bare = all(x.says(*_SIGNS) or x.step for x in items)
        return (is_bare and self.word in self.book.topic) or sum(x.says("braced") for _, x in found) > 1

    def _write(
        self, found: Sequence[Listed], is_whole: bool, is_final: bool = False, is_guessed: bool = False
    ) -> None:
        target, facts = self.book.target_for(self.targets.partitions), []
        for index, group in found:
            group.is_used = True
            self.book.note_counting(None if group.says("in-cell") else index)
            key = ("cluster", index) if index is not None else ("group", frozenset(group.points))
            is_bare = group.is_one_point and not group.says("braced")
            is_inferred = is_guessed or (index is None and (is_bare or not is_whole))
            facts.append(Fact(target, key, "", group.line, Sureness.BY_NAME, group.points, is_inferred))
        self.book.write_clusters(facts, is_whole, is_final)

    def _listed(self, items: Items) -> list[Listed]:
        first, *others = (items[:1].with_names + items[1:]).without(*STATING) or [Item()]
        kinds = {x.word for x in self.targets.kinds} - {"noise"}
        rest = Items(x for x in others if kinds.isdisjoint(x.answers))
        rest = rest.without("remark", "comma", "and", "plus", "with")
        are_its_members = rest and rest == rest.lists() and not rest[1:].says("equated")
        if first.says("cluster") and first.has_index and are_its_members:
            # `Cluster 1: A (core), B (border)`, `cluster 1 = A, B + border point C`
            members = rest[0] if len(rest) == 1 else Item("", first.line, groups=[rest.points])
            return [(first.index, members)]
        found = [each for at in range(len(items)) for each in self._listed_at(items, at)]
        lists = items.lists("object").unused
        if len(found) == 1 < len(lists) and self._are_all(lists):
            return [(None, each) for each in lists]  # `clusters: A B | C D`
        # Of lists that overlap, the later counts.
        groups = Items(group for _, group in found)
        return [x for at, x in enumerate(found, 1) if set(x[1].points).isdisjoint(groups[at:].points)]

    def _listed_at(self, items: Items, at: int) -> Iterator[Listed]:
        item, joins = items[at], self.targets.joins
        is_taken = (item.is_used and not joins) or (item.says("object") and not item.says("braced"))
        column = item.names.having("heading").without("row").at(0)
        is_sent = item.is_one_point and column.says("cluster") and column.has_index and not joins
        if is_taken or is_sent or not items[at : at + 1].lists():
            return
        if sum(map(len, item.nested)) == len(item.points) > 0 and not joins:
            item.is_used = True
            yield from ((None, Item("", item.line, {"braced"}, groups=[each])) for each in item.nested)
            return
        before = items.clause_before(at).without("word")
        # The seed of `cluster of B: A, B, C` is no member, and ends no clause.
        has_seed = before[:1].says(*STATING, "has") and before.says("of", "nearest", "cluster")
        before = Items(x for x in before if not (has_seed and x.is_one_point)).until("points")
        seeds = has_seed and any(x.is_one_point for x in items[:at])
        is_alone = item is items[-1] and len(items.lists()) == 1 + seeds
        if name := self._name_of(item, before, is_under_heading=is_alone and at < 3):
            yield (None if joins else name.index), item
        elif self._is_a_cluster(items, at, before, is_alone):
            yield None, item

    def _name_of(self, item: Item, before: Items, is_under_heading: bool) -> Item | None:
        """What gives the list a cluster's number."""
        names = item.names + (before[:3] if before[:1].says(*STATING, "has") or item.says("braced") else [])
        names += [self.book.subject] if is_under_heading and self.book.subject.says("cluster") else []
        names = names if before.says("nearest", "goes", "in") else names.without("object")
        name = next((x for x in names if x.has_index), None)
        may_be_a_seed = item.is_one_point and not item.says("braced")
        is_a_centre = name and name.answers not in ([], [self.word]) and not name.says("cluster")
        return None if may_be_a_seed and is_a_centre else name

    def _is_a_cluster(self, items: Items, at: int, before: Items, is_alone: bool) -> bool:
        """Whether a list without a number is one, by its brackets or by the words around it."""
        item, is_stated = items[at], before[:1].says(*STATING, "has")
        is_bound = item.points and (item.says("braced", "plus") or len(item.groups) < len(item.points))
        is_called_so = (item.names + before[: 3 if is_stated else 0]).says("cluster")
        if is_bound or is_called_so or (item.names + items[at + 1 : at + 4]).says("together"):
            return True
        is_topical = self.word in self.book.topic[:1] and item is items[-1] and (is_stated or not at)
        is_spoken_of = is_alone and items.says("together", "cluster") and before[:1].says("of", "has", "with")
        follows_its_noun = before[:1].says("cluster") or before[:2].says("together")
        may_be_one = not item.is_one_point or (len(items) == 1 and not self.book.subject.groups)
        return may_be_one and (is_topical or follows_its_noun or is_spoken_of)
