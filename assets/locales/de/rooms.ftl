room-bad-code = ein Raumcode hat { $count } Zeichen (Buchstaben und Ziffern), etwa 7K2M-9QXA-4TBE
room-address-too-long = eine Adresse hat höchstens { $count } Zeichen
room-address-malformed = eine Relay-Adresse sieht aus wie ws://192.168.1.5:{ $port } oder wss://example.org
room-bad-port = ein Port ist eine Zahl bis 65535
room-bad-scheme = eine Relay-Adresse beginnt mit ws://, wss://, http:// oder https://
room-no-such-room = es gibt keinen Raum mit diesem Code; vielleicht wurde er geschlossen
room-closed-as-idle = { $count ->
    [one] der Raum wurde nach { $count } Minute ohne Rennen geschlossen
   *[other] der Raum wurde nach { $count } Minuten ohne Rennen geschlossen
}
room-closed-as-costly = der Raum hat zu viel Rechenzeit des Relays beansprucht; versuch eine kleinere Landschaft
room-too-many-watchers = { $count ->
    [one] der Raum hat sein Limit von { $count } Zuschauer erreicht
   *[other] der Raum hat sein Limit von { $count } Zuschauern erreicht
}
room-rush-of-watchers = gerade wollen zu viele zusehen; versuch es gleich noch einmal
room-full = der Raum ist voll, du kannst nur zusehen
room-racing = das Rennen hat begonnen, du kannst nur zusehen
room-seat-gone-and-full = dein Platz ist nicht mehr reserviert und der Raum ist voll, du kannst nur zusehen
room-seat-gone-and-racing = dein Platz ist nicht mehr reserviert und das Rennen hat begonnen, du kannst nur zusehen
room-seat-in-use = dein Platz wird in einem anderen Fenster genutzt, hier kannst du nur zusehen
room-taken-up-elsewhere = dieser Platz im Raum wurde anderswo übernommen
room-seat-freed = der Gastgeber hat deinen Platz für jemand anderen freigegeben
room-relay-stopping = das Relay fährt herunter; versuch es in ein paar Minuten mit einem neuen Raum
room-too-much-work = die Wächter der Landschaft überschreiten das Rechenlimit des Relays; versuch eine kleinere Landschaft oder weniger Wächter
room-landscape-too-large = die Landschaft ist zu groß für dieses Relay; versuch eine kleinere oder weniger Objekte
room-relay-unreached = dort war kein Relay erreichbar: { $reason }
room-relay-unanswered = dort war kein Relay erreichbar: keine Antwort
room-relay-not-reached-again = das Relay war nicht wieder erreichbar
room-missed-the-end = das Rennen endete, während die Verbindung unterbrochen war
room-bad-race = das Rennen des Relays ist nicht spielbar: { $reason }
room-saved-other-version = es ist ein Rennen der Version { $version }, dieses Meridian liest Version { $known }
room-saved-impossible = es enthält eine unmögliche Partie: { $reason }
room-saved-not-local = es ist kein Rennen eines Spielers gegen Modellspieler
room-no-seat-for-maker = ein Raum braucht einen Platz für den, der ihn erstellt
room-no-other-seeds = nur ein Level hat andere Seeds zu bieten
