"""An adventure, from its first scene to the end of the turn."""

from games.king_arthur import holdings, wonders
from games.king_arthur.book import Nature, Outcome, Scene, When
from games.king_arthur.choosing import adventure_for
from games.king_arthur.narration import abridged, announce, cards_in_words, headed, note, recite, say, teach, the
from games.king_arthur.passing import next_turn
from games.king_arthur.pieces import Card
from games.king_arthur.state import Gift, State, Step, Texts


def begin(state: State, gift: Gift | None = None) -> State:
    """Any gift of Merlin's comes first."""
    scene = adventure_for(state)
    if gift is None:
        return _open(state, scene)
    state = recite(headed(state, "Merlin's gift", "merlin"), f"gift-{gift}", "outcome")
    strength, cards = (state.rules.gift, 0) if gift is Gift.STRENGTH else (0, state.rules.gift)
    state = _changed(state, Outcome("", strength=strength, cards=cards, then=scene.key))
    return _go_on(wonders.gift_claimed(state, gift))


def settle(state: State, outcome: Outcome) -> State:
    words = abridged(state, outcome.say)
    return _go_on(_changed(say(state, "outcome", words, **_blanks(state)), outcome))


def take(state: State, card: Card) -> State:
    return _go_on(holdings.gaining(state._replace(turn=state.turn._replace(takes=state.turn.takes - 1)), {card: 1}))


def pay(state: State, card: Card) -> State:
    return _go_on(holdings.losing(state._replace(turn=state.turn._replace(pays=state.turn.pays - 1)), {card: 1}))


def call_for_throw(state: State, target: int, bonus: int = 0) -> State:
    state = state._replace(turn=state.turn._replace(step=Step.THROW, target=target, bonus=bonus))
    sword = f" Your Sword adds {bonus}." if bonus else ""
    state = say(state, "call", f"Throw {state.dice} dice, and reach {target}.{sword}")
    return teach(state, "dice")


def _open(state: State, scene: Scene) -> State:
    if scene.when is not When.STEP:
        state, scene = _greeted(_recorded(state, scene), scene), _as_told(state, scene)
    state = headed(state._replace(turn=state.turn._replace(scene=scene)), scene.title, scene.who)
    state = say(state, "scene", scene.short if state.texts is Texts.SHORT else scene.tell, **_blanks(state))
    if scene.happens:
        return settle(state, scene.happens)
    if not scene.friendship:
        return call_for_throw(state, scene.target)
    # One lesson at a time, so that none of them buries the story.
    due = ["react", *(["give"] if scene.give else []), "strengthen"]
    lesson = next((each for each in due if each not in state.taught), "react")
    return teach(state, lesson, sword=state.rules.dice.sword).at_step(Step.REACT)


def _as_told(state: State, scene: Scene) -> Scene:
    """A castle is hospitable once. After that it comes straight to the price, or a knight could live off it."""
    if scene.when is When.SALE and scene.friendship and scene.place in state.knight.offers_heard:
        return state.book.scenes[scene.friendship.then]
    return scene


def _recorded(state: State, scene: Scene) -> State:
    knight, land = state.knight, state.land
    if scene.when is When.SEQUEL:
        knight = knight._replace(sequels=tuple(key for key in knight.sequels if key != scene.key))
    if scene.when is When.SALE and scene.place not in knight.offers_heard:
        knight = knight._replace(offers_heard=(*knight.offers_heard, scene.place))
    tellings = {**land.tellings, scene.key: land.tellings.get(scene.key, 0) + 1}
    land = land._replace(tellings=tellings, last_told={**land.last_told, knight.place: scene.key})
    state = state.with_knight(knight)._replace(land=land).counting("adventures")
    return note(state, f"{{knight}} at {{place}}: {scene.title}.")


def _greeted(state: State, scene: Scene) -> State:
    """A sequel has its own way of remembering."""
    regard = state.knight.regard.get(state.knight.place)
    if not regard or not scene.friendship or scene.nature is Nature.FOE or scene.when is When.SEQUEL:
        return state
    return recite(state, "remembered-well" if regard > 0 else "remembered-ill")


def _changed(state: State, outcome: Outcome) -> State:
    turn = state.turn._replace(takes=max(outcome.cards, 0), pays=max(-outcome.cards, 0), settling=outcome)
    state = holdings.with_strength(state._replace(turn=turn), outcome.strength)
    if cards := outcome.named_cards:
        state = holdings.losing(state, {card: -count for card, count in cards.items() if count < 0})
        state = holdings.gaining(state, {card: count for card, count in cards.items() if count > 0})
    if outcome.item:
        state = holdings.with_item(state, state.land.wares[state.knight.place].item)
    state = holdings.with_chivalry(state, outcome.chivalry)
    if outcome.gold:
        state = wonders.treasure_moved(holdings.with_gold(state, outcome.gold))
    if outcome.slain:
        state = wonders.dragon_beaten(state)
    if outcome.stage:
        state = wonders.stage_done(state)
    if outcome.sequel and outcome.sequel not in state.knight.sequels:
        state = _awaiting(state, state.book.scenes[outcome.sequel])
    return carried_to(state, outcome.goto) if outcome.goto else state


def _awaiting(state: State, sequel: Scene) -> State:
    """A sequel that is no errand comes as a surprise."""
    state = state.with_knight(state.knight._replace(sequels=(*state.knight.sequels, sequel.key)))
    return announce(state, f"{{knight}} is expected at {the(sequel.place)}.") if sequel.errand else state


def carried_to(state: State, place: str) -> State:
    """No adventure begins on arrival."""
    state = state.with_knight(state.knight._replace(place=place))
    return announce(state, f"{{knight}} goes to {the(place)}.", "magic")


def _go_on(state: State) -> State:
    """A player is asked for a card only where there is a choice."""
    if owed := state.turn.pays:
        held = {card: count for card, count in state.knight.cards.items() if count}
        if len(held) > 1 and sum(held.values()) > owed:
            return state.at_step(Step.PAY)
        state = holdings.losing(state._replace(turn=state.turn._replace(pays=0)), dict.fromkeys(held, owed))
    if state.turn.takes:
        if any(state.land.stacks.values()):
            return state.at_step(Step.TAKE)
        state = recite(state._replace(turn=state.turn._replace(takes=0)), "no-cards")
    outcome = state.turn.settling
    assert outcome
    return _open(state, state.book.scenes[outcome.then]) if outcome.then else next_turn(state, outcome.owl)


def _blanks(state: State) -> dict[str, str]:
    ware = state.land.wares.get(state.knight.place)
    return {"item": ware.item, "price": cards_in_words(ware.price)} if ware else {}
