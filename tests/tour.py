"""A walk through every screen with four seats and long names. It yields a name at each stop."""

from msgspec.structs import replace

from game.app.requests import Crashed
from game.games.go_nuts.rules import Options
from game.games.kerfuffle.rules.cards import Change, Deck, Give, needs_own_colour
from game.games.kerfuffle.rules.grid import Die, Square
from game.games.kerfuffle.rules.levels import Board
from game.games.kerfuffle.shelf import read_shelf
from game.scenes.kerfuffle import layout

from .playing import drag_draft, play_on, sit
from .support import classic

NAMES = ("Grandma Wilhelma", "Łukasz", "Maximilian-Georg", "Дима")
PLAYERS = ("human", "hard", "human", "easy")


def menus(driver):
    yield "title"
    driver.click("settings")
    yield "settings"
    driver.click("keys")
    yield "race keys"
    driver.click("done")
    driver.click("done")
    driver.click("family")
    driver.let_think()
    yield "empty scoreboard"
    driver.click("back")
    driver.click("learn")
    yield "learn"
    for game in ("go-nuts", "kerfuffle"):
        driver.click(f"rules {game}")
        for page in range(3):
            yield f"rules {game} {page}"
            driver.click("page+")
        driver.click("done")
    driver.click("back")
    driver.click("play")
    yield "setup two"
    driver.click("add2")
    driver.click("add3")
    driver.click("seat2.person")
    for seat, name in enumerate(NAMES):
        driver.click(f"seat{seat}.name")
        driver.type(name)
        if seat == 2:
            yield "naming"
        driver.click("done")
    driver.click("head_start.0+")
    yield "setup go-nuts"
    driver.click("kerfuffle")
    driver.click("pile.0+")
    yield "setup kerfuffle"
    for number in range(10):
        driver.click("board+")
        driver.click("deck+")
        yield f"setup levels {number}"
    driver.click("main")
    driver.click("main")
    driver.app.scenes.go_home()


def go_nuts(driver):
    table = sit(driver, "go-nuts", PLAYERS, Options(30), seed=3, names=NAMES, coach=True)
    driver.until(lambda: table.ready)
    driver.wait(0.2)
    driver.let_think()
    yield "go-nuts start"
    play_on(driver, lambda: table.ready and table.shown.turns > 3 and table.shown.dice < 4)
    driver.wait(1)
    driver.let_think()
    yield "go-nuts choice"
    driver.click("pause")
    yield "pause"
    driver.click("resume")
    driver.app.remember_tip("race keys")
    play_on(driver, lambda: table.race)
    driver.wait(0.3)
    yield "countdown"
    driver.until(lambda: table.staging.dogs_up)
    driver.wait(0.3)
    yield "race"
    play_on(driver)
    driver.wait(1.5)
    yield "winner"
    driver.click("review")
    driver.let_think()
    yield "review"
    driver.click("mistake0")
    driver.let_think()
    yield "go-nuts mistake"
    driver.app.scenes.go_home()


def kerfuffle(driver):
    table = sit(driver, "kerfuffle", PLAYERS, classic(stunts=True), seed=5, names=NAMES, coach=True)
    yield "kerfuffle start"
    play_on(
        driver,
        lambda: (
            table.ready
            and table.shown.turns > 12
            and len(table.shown.turn.hand) > 3
            and table.shown.phase == "place"
        ),
    )
    driver.wait(8)
    hand = table.hand
    best, (homes, _edge) = hand.editor.best(), layout.hand(len(hand.pieces))
    die = [die.pips for die in hand.editor.hand].index(next(iter(best.values())))
    driver.send(driver.down(homes[die]), driver.move((700, 470)))
    driver.wait(0.5)
    yield "holding"
    driver.send(driver.move(table.view.centre(Square(0, 14))), driver.up(table.view.centre(Square(0, 14))))
    driver.wait(0.5)
    yield "fault"
    driver.click("undo")
    for _ in range(3):
        driver.click("hint")
    yield "hint"
    drag_draft(driver, hand, best)
    driver.wait(0.5)
    yield "draft"
    driver.click("zoom")
    yield "zoom"
    driver.click("zoom")
    driver.click("main")
    play_on(driver)
    driver.wait(1.5)
    yield "kerfuffle winner"
    driver.click("review")
    driver.let_think()
    yield "kerfuffle review"
    driver.click("back")
    driver.click("replay")
    driver.click_at((1150, 680))
    driver.wait(0.5)
    yield "replay"
    driver.app.scenes.go_home()


def choices(driver):
    """Each kind of card that stops to ask something."""
    shelf = read_shelf(puzzles=False)
    cards = {card.name: card for entry in shelf.decks for card in entry.level.cards}
    for name, card in cards.items():
        asks = card.choose or card.stunt or any(isinstance(e, Change | Give) for e in card.effects)
        if asks:
            deck = Deck("One", (replace(card, count=400), *([cards[card.instead]] if card.stunt else [])))
            board = Board("Begun", "3.....\n3..*..")
            players = PLAYERS[:2] if needs_own_colour(card.effects) else PLAYERS
            table = sit(
                driver,
                "kerfuffle",
                players,
                classic(board=board, deck=deck, stunts=True),
                names=NAMES[: len(players)],
            )
            colours = dict(
                zip([Square(0, 0), Square(1, 0), Square(0, 5)], map(Die, (3, 3, 1), ("red", "blue", "green")))
            )
            table.live.match.state = replace(table.shown, grid=table.shown.grid.with_dice(colours))
            table.show(table.live.match.state)
            driver.click("main")
            driver.until(lambda table=table: table.ready)
            if driver.widget("change"):
                driver.click("change")
                driver.click_at(layout.hand(len(table.shown.turn.hand))[0][0])
                driver.until(lambda table=table: table.ready)
            yield f"card {name}"
    driver.app.scenes.go_home()


def the_rest(driver):
    sit(driver, "go-nuts", PLAYERS, names=NAMES)
    driver.click("main")
    driver.app.go(Crashed(RuntimeError("on purpose")))
    yield "crash"
    driver.click("home")
    yield "title again"
    driver.click("continue")
    yield "saves"
    driver.click("discard0")
    yield "question"
    driver.click("no")
    driver.click("back")
    driver.click("family")
    driver.let_think()
    yield "scoreboard"
    driver.click("games")
    yield "past games"
    driver.app.scenes.go_home()
    driver.click("editor")
    driver.drag((400, 200), (700, 300))
    for _ in range(6):
        driver.click("rows-")
    yield "editor"
    driver.app.scenes.go_home()
    driver.click("puzzles")
    for chapter in range(10):
        driver.app.draw()
        driver.let_think()
        yield f"puzzle book {chapter}"
        driver.click("puzzle5")
        driver.click("hint")
        yield f"puzzle {chapter}"
        driver.click("back")
        driver.click("page+")
    driver.app.scenes.go_home()


def lessons(driver):
    for game in ("go-nuts", "kerfuffle"):
        driver.click("learn")
        driver.click(f"lesson {game}")
        table, seen = driver.scene, set()

        def moment(table=table):
            waiting = table.ready or table.note
            return waiting and (table.live.lesson.stop(table.shown), table.note)

        while driver.scene is table:
            play_on(driver, lambda seen=seen, moment=moment: moment() and moment() not in seen)
            seen.add(moment())
            yield f"lesson {game} {len(seen)}"
        driver.click("home")


def tour(driver):
    for part in (menus, go_nuts, kerfuffle, the_rest, choices, lessons):
        yield from part(driver)
