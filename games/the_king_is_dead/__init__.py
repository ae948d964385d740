"""The King Is Dead, by Peer Sylvester: its rules, its bot, and the judge of its chronicle."""
