# Each step is judged afresh from how the mine stands, and the first that is not done is the goal.
# So the player may work in any order and at any place, or undo what was done.

YARD = (39, 13)  # where the shaft is begun
LEVEL = 20  # the row of the level's floor
LODE_LEFT, LODE_TOP, LODE_RIGHT = 47, 17, 53
BELOW = (0, LODE_TOP + 1, 79, 44)  # deep enough to drive for the lode
TREES = [3, 8, 17, 20, 44, 47, 51, 56, 61, 67, 70, 75]
BATCH = 8  # ore for one crushing
PATIENCE = 5 * 30  # ticks for which work may stand before there is a hint

def held(kind):
    total = 0
    for place in ["stored", "loose", "carried", "site"]:
        total += stock(kind, place)
    return total

def survey():
    """Returns what the steps ask about the mine."""
    open = orders()

    def planned(char, do):
        return find(char) + [(o.x, o.y) for o in open if o.do == do]

    ore = held("ore") + 2 * held("black tin") + 4 * held("tin")
    return {
        "open": open,
        "ladders": [p for p in planned("H", "ladder") if p[1] >= BELOW[1]],
        "digging": [o for o in open if o.do == "mine" and o.y >= LODE_TOP],
        "stamps": planned("T", "stamps"),
        "smelter": planned("F", "smelter"),
        "ore": ore,
        "struck": bool(ore or find("*") or sold("ore") or sold("black tin") or sold("tin")),
    }

def level_for(mine):
    """Returns where to dig, from whatever shaft is nearest to the lode."""
    if not mine["ladders"]:
        return (YARD[0] + 1, LEVEL - 1, LODE_LEFT - 1, LEVEL)
    x, y = min(mine["ladders"], key = lambda p: (abs(p[0] - LODE_LEFT), abs(p[1] - LEVEL)))
    y = min(y, LEVEL)
    if x > LODE_RIGHT + 1:
        return (LODE_RIGHT + 1, y - 1, x - 1, y)
    return (x + 1, y - 1, max(x + 1, LODE_LEFT - 1), y)

def nearest_tree():
    trees = find("tree")
    return min(trees, key = lambda p: abs(p[0] - YARD[0])) if trees else None

def steps(mine):
    """Returns each step's name, whether it is done, its goal, its place and what to say."""
    level = level_for(mine)
    felling = [o for o in mine["open"] if o.do == "fell"]
    return [
        (
            "shaft", mine["struck"] or mine["ladders"] or mine["digging"] and reachable(BELOW),
            "Sink a shaft with Ladder (L)", (YARD[0], YARD[1] + 1, YARD[0], LEVEL),
            "There is tin under this grass, Captain. Take Ladder (L) and drag down the marked strip. You draw the plan, and your miners do the rest.",
        ),
        (
            "level", mine["struck"] or mine["digging"],
            "Drive a level with Mine (M)", level,
            "That will be our shaft. Now take Mine (M) and drag over the marked rock beside its foot. They will dig it when they get there.",
        ),
        (
            "fell", felling or mine["stamps"] or len(find("tree")) < len(TREES),
            "Fell a tree (Trees, then Fell)", nearest_tree(),
            "Ladders eat timber, and we shall want more. Open Trees on the tool bar, take Fell, and drag over the foot of a tree.",
        ),
        (
            "stamps", mine["stamps"] or held("black tin") or held("tin") or sold("tin"),
            "Place the stamps (Works, then Stamps)", (31, 13),
            "Ore must be crushed before it is worth much. Open Works, take Stamps, and click the marked spot just above the grass.",
        ),
        (
            "strike", mine["struck"],
            "Strike tin", level,
            "Now let them work. Rock is unknown until a miner comes near, so watch the end of the level. The = key hurries time, - slows it, and Space pauses.",
        ),
        (
            "ore", mine["ore"] >= BATCH or sold("tin"),
            "Dig %d ore with Mine (M): %d so far" % (BATCH, min(mine["ore"], BATCH)), (LODE_LEFT, level[1], LODE_RIGHT, level[3]),
            "Tin! Those blue-green crystals are the lode. Take Mine (M) and drag over the marked stretch. The ore is carried up for you.",
        ),
        (
            "smelter", mine["smelter"] or held("tin") or sold("tin"),
            "Place the smelter (Works, then Smelter)", (29, 13),
            "A handsome heap. The stamps will crush it to black tin, which needs a furnace. Open Works, take Smelter, and click the marked spot.",
        ),
        (
            "smelt", stock("tin") or sold("tin"),
            "Wait for the first tin", (mine["smelter"] or [None])[0],
            "The workshops run by themselves. Meanwhile, take Inspect (I) and click a miner to see what he has in mind.",
        ),
        (
            "sell", sold("tin"),
            "Sell the tin in the Office (F6)", None,
            "White tin, and all your own! Open the Office (F6) and press the red Sell button on the line for Tin.",
        ),
    ]

def trouble(mine):
    """Returns a hint if there are orders and none is moving."""
    whys = [o.why for o in mine["open"]]
    if not whys or "in-progress" in whys or "queued" in whys:
        return None
    if "no-material" in whys:
        return "We ran short of materials, so a neighbour has sent some over. Felling gives timber, and digging rock gives stone."
    if "unreachable" in whys or "unsafe" in whys:
        return "Nobody can safely get to that work. Drag Access (G) over it and press Enter, and a way is planned. Cancel (X) rubs it out."
    return "The work is standing. Rest the cursor on an order to read why."

def help_out(state, mine, step):
    """Sees to it that no mistake ends the lesson."""
    hint = trouble(mine)
    if not hint or hint != state["hint"]:
        state["hint"], state["since"] = hint, now()
    elif now() - state["since"] == PATIENCE:
        say(hint)
        if [o for o in mine["open"] if o.why == "no-material"]:
            order("give", kind = "timber", count = 8)
            order("give", kind = "stone", count = 8)
            state["hint"] = None

    if sold("ore") + sold("black tin") > state["sold raw"]:
        state["sold raw"] = sold("ore") + sold("black tin")
        say("A sale, but a poor one: smelted tin fetches far more. Keep %d ore for the stamps, and we will do better." % BATCH)
    if step == "ore" and not find("*"):
        order("give", kind = "ore", count = BATCH)
        say("The lode is worked out, but here is some ore from the old burrows.")
    if step == "smelt" and not (kept("black tin") and kept("tin")):
        order("keep", kind = "black tin", count = 20)
        order("keep", kind = "tin", count = 20)
        say("The workshops were told to make nothing, so I have set them going again.")
    if not workers() and not refusal("hire"):
        order("hire")
        say("A mine needs miners, so I have taken one on.")

def guide(state):
    mine, current = survey(), None
    for name, done, text, place, advice in steps(mine):
        if current:
            drop_goal(name)
            continue
        goal(name, text, at = None if done else place, done = done)
        if not done:
            current = name
            if state["step"] != name:
                say(advice)
    state["step"] = current
    if current:
        help_out(state, mine, current)
    else:
        win("Your first tin is sold, Captain. The rest is more of the same, deeper: start a new game, and earn the freehold.")

def start(state):
    state.update({"step": None, "hint": None, "since": 0, "sold raw": 0})
    for x in TREES:
        order("place", what = "tree", area = find(".", (x, 0, x, 24))[-1])
    for w in workers():
        order("need", worker = w.id, what = "rest", percent = 100)
    guide(state)

def tick(state):
    if now() % 10 == 0:
        guide(state)
