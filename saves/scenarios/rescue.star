TRAPPED = [4, 5, 6]
CHAMBER = (52, 24, 64, 27)
SECOND = 30
AIR = 50  # seconds: the clay takes about 40, and the granite 60

def start(state):
    state["left"] = AIR
    say("The deep level has run in, with three men behind the fall. Granite is slow to cut and clay is quick, and they still have their picks.")
    say("Pause (Space) while you plan. The clock starts with your first order, or in a minute.")
    show_air(state)
    after(60 * SECOND, start_clock)

def show_air(state):
    goal("air", "Open a way out: %d seconds of air" % state["left"], at = CHAMBER)

def start_clock(state):
    if "begun" not in state:
        state["begun"] = True
        after(SECOND, count_down)

def count_down(state):
    if "through" in state:
        return
    state["left"] -= 1
    show_air(state)
    if state["left"] == 0:
        lose("The knocking behind the fall has stopped. A seam of clay runs over it, and can be dug from both ends at once.")
    if state["left"] == 20:
        say("Their candles are burning low.")
    after(SECOND, count_down)

def tick(state):
    if "begun" not in state and orders():
        start_clock(state)
    men = [worker(id) for id in TRAPPED]
    if None in men:
        lose("You paid off a man who was still behind the fall.")
    elif "through" in state:
        if all([man.y < 9 for man in men]):
            goal("grass", "Bring them up to grass", done = True)
            win("All three are up to grass, with %d seconds of air to spare." % state["left"])
    elif not any([man.stranded for man in men]):
        state["through"] = True
        goal("air", "Open a way out", done = True)
        goal("grass", "Bring them up to grass")
        say("They are through! The bell is ringing, and everyone is coming up.")
        order("bell")
