STOPE = (30, 24, 39, 26)
LODE = (40, 24, 57, 26)
LAIRS = [(11, 26), (15, 26), (64, 26), (68, 26)]
WANTED = 50  # of the lode's 54 tiles, so its top row cannot be left
MINUTE = 60 * 30
MINUTES = 4

def start(state):
    state["crew"] = len(workers())
    state["left"] = MINUTES

    # Only a roof that was dug can fall, so the stope is opened here and not drawn on the map.
    order("set", area = STOPE, tile = ".")
    for lair in LAIRS:
        order("place", what = "knocker", area = lair)
    say("Hear that? The old stope is creaking, and will be down in a minute. It needs a Prop in its top two rows, at least every eight tiles.")
    say("Then take out the lode beyond. Knockers live down there, and only a Lamp keeps them off.")
    after(MINUTE, count_down)
    tick(state)

def count_down(state):
    state["left"] -= 1
    if state["left"] == 0:
        lose("The ore ship has sailed without your parcel. Men who are running from knockers raise no ore: light the whole stope.")
    after(MINUTE, count_down)

def roof_is_down(state):
    lose("The roof is down, and the men will not go under it again. Draw the props along with the digging.")

def tick(state):
    creaking = creaks()
    if [creak for creak in creaking if creak.falls_at == now()]:
        after(45, roof_is_down)  # time to see it fall
        state["fallen"] = True
    if "fallen" in state:
        return
    goal("roof", "Keep the roof up, with Prop", at = creaking[0].span if creaking else None, done = not creaking)
    ore = stock("ore") + sold("ore")
    goal("ore", "Raise %d ore: %d so far, %d min left" % (WANTED, min(ore, WANTED), state["left"]), at = LODE, done = ore >= WANTED)
    if len(workers()) < state["crew"]:
        lose("A man is gone, and the rest will not go below. Hang lamps before the knockers find you.")
    elif ore >= WANTED and not creaking:
        win("The parcel is made up, the roof is sound, and the knockers have the dark to themselves.")
