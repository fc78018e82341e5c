WANTED = 10
THROAT = (50, 22, 50, 32)
MINUTE = 60 * 30

HINTS = [
    "Stairs (T) cost no timber. Save the ladders for the throat, where there is no room for steps.",
    "The old men left their ladders in the shaft on the hill. Remove (R) gives the timber back.",
]

def start(state):
    state["hints"] = 0
    say("The lode lies under a bed of rock that no pick will mark, and one narrow throat leads through it.")
    say("The lord's trees may not be felled, and you have four sticks of timber.")
    after(MINUTE, hint)
    tick(state)

def hint(state):
    say(HINTS[state["hints"]])
    state["hints"] += 1
    if state["hints"] < len(HINTS):
        after(MINUTE, hint)

def tick(state):
    if "warned" not in state and [o for o in orders(THROAT[:2]) if o.why == "unsafe"]:
        state["warned"] = True
        say("No man will dig the floor from under himself. He needs a place to stand beside the head of the throat, which Access (G) can find.")
    ore = stock("ore")
    goal("throat", "Get down through the throat", at = THROAT, done = ore or reachable((0, THROAT[3], 79, 44)))
    goal("ore", "Store %d ore: %d so far" % (WANTED, min(ore, WANTED)), done = ore >= WANTED)
    if ore >= WANTED:
        win("The ore is in store, and not a stick of timber was bought.")
