### A talk: its controls, and the presenter's view.

talk-keys = Talk
talk-blank-screen = Blank the screen
talk-jump = Jump to a scene
talk-freeze = Freeze or go on
talk-step-back = Step back
talk-step-on = Step on
talk-rewind = Rewind
talk-play-level = Play the level
talk-pointer = Pointer

talk-next = Next
talk-play = Play
talk-presenter-view = Presenter's view
talk-show-slide = Show the slide
talk-reset-scene = Reset the scene
talk-link = Link to the deck
talk-link-with-notes = Link with my notes
talk-end = End the talk
talk-as-course = As a course
talk-scenes = Scenes

# The presenter's view.
talk-now = Now
talk-now-blank = Now: the screen is blank
talk-next-slide = Next
talk-last-slide = This is the last slide
talk-blank = Blank
talk-reset-clock = Reset the clock
talk-click-a-scene = Click a scene in this list.
talk-how-to-end = To end the talk, press { $key }.
