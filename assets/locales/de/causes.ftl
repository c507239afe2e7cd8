cause-refusal-game-over = die Partie ist vorbei
cause-refusal-out-of-time = die Partie ist vorbei, denn ihre Uhr hat das Limit von zehn Tagen erreicht
cause-refusal-no-such-player = diesen Spieler gibt es nicht
cause-refusal-too-late = dieser Tick ist vorbei
cause-refusal-pitch = so weit kannst du nicht nach oben oder unten sehen
cause-refusal-sky = da ist nichts
cause-refusal-slope = das ist ein Hang; nur ebene Felder sind nutzbar
cause-refusal-own-square = das ist dein eigenes Feld
cause-refusal-not-top-boulder = ziele auf den obersten Felsen
cause-refusal-not-tower-top = du musst von oben auf den Turm blicken
cause-refusal-above-eye = das Feld liegt über deiner Augenhöhe
cause-refusal-base-hidden = du siehst nicht, worauf es steht
cause-refusal-square-hidden = du siehst das Feld nicht
cause-refusal-busy = dort erscheint oder verschwindet noch etwas
cause-refusal-arriving = du bist noch nicht ganz da
cause-refusal-nothing-to-absorb = dort ist nichts zu absorbieren
cause-refusal-tower = der Turm lässt sich nicht absorbieren
cause-refusal-sentinel-gone = ist der Sentinel fort, lässt sich nichts mehr absorbieren
cause-refusal-tree-on-tower = auf dem Turm wächst kein Baum
cause-refusal-no-robot = dort ist kein Roboter
cause-refusal-inhabited = in dem Roboter steckt schon jemand
cause-refusal-tower-claimed = auf den Turm darf nur, wer den Sentinel absorbiert hat
cause-refusal-not-in-race = im Rennen gibt es weder Cheats noch Tuning
cause-refusal-out = du bist für einen Moment raus
cause-refusal-moved = du bist nicht mehr, wo du warst
cause-refusal-nowhere-to-land = kein Feld ist zum Landen frei
cause-refusal-tower-square = das Feld des Turms lässt sich nicht räumen
cause-refusal-out-of-range = eine Zahl liegt außerhalb des Bereichs
cause-refusal-occupied = { $kind ->
    [boulder] auf einem Felsen kann nichts stehen
    [robot] auf einem Roboter kann nichts stehen
    [sentry] auf einem Posten kann nichts stehen
    [sentinel] auf einem Sentinel kann nichts stehen
    [meanie] auf einem Fiesling kann nichts stehen
    [tower] auf einem Turm kann nichts stehen
    [sweeper] auf einem Schwenker kann nichts stehen
    [tracker] auf einem Spürer kann nichts stehen
    [warden] auf einem Hüter kann nichts stehen
   *[tree] auf einem Baum kann nichts stehen
}
cause-refusal-energy = { $kind ->
    [tree] ein Baum kostet { $cost } Energie, und du hast { $energy }
    [boulder] ein Felsen kostet { $cost } Energie, und du hast { $energy }
   *[robot] ein Roboter kostet { $cost } Energie, und du hast { $energy }
}
cause-refusal-too-tall = ein Stapel fasst höchstens { $most } Felsen
cause-refusal-not-flat = { $square } ist kein ebenes Feld dieser Karte
cause-stroke-slope = Das ist ein Hang: Dinge stehen nur auf ebenen Feldern.
cause-stroke-too-many-pieces = { $most ->
    [one] Eine Landschaft fasst höchstens { $most } Ding.
   *[other] Eine Landschaft fasst höchstens { $most } Dinge.
}
cause-stroke-too-many-scanners = Eine Landschaft fasst höchstens { $most } Wächter.
cause-stroke-occupied = { $kind ->
    [boulder] Dort ist schon der Felsen.
    [robot] Dort ist schon der Start.
    [sentry] Dort ist schon der Posten.
    [sentinel] Dort ist schon der Sentinel.
    [meanie] Dort ist schon der Fiesling.
    [tower] Dort ist schon der Turm.
    [sweeper] Dort ist schon der Schwenker.
    [tracker] Dort ist schon der Spürer.
    [warden] Dort ist schon der Hüter.
   *[tree] Dort ist schon der Baum.
}
cause-stroke-too-tall = Ein Stapel ist höchstens { $most } hoch.
cause-stroke-nothing-to-turn = Dort ist nichts zu drehen.
cause-fault-missing = { $kind ->
    [tower] der Turm fehlt
    [sentinel] der Sentinel fehlt
   *[robot] der Start fehlt
}
cause-fault-off-the-map = { $piece } bei { $square } liegt außerhalb der Karte, deren Felder von 0 bis { $last } reichen
cause-fault-on-slope = { $piece } bei { $square } steht am Hang; alle vier Ecken müssen gleich hoch sein
cause-fault-second = { $piece } bei { $square } ist ein zweiter; es darf nur einen geben
cause-fault-too-many-scanners = { $most ->
    [one] { $piece } bei { $square } überschreitet das Limit von { $most } Wächter
   *[other] { $piece } bei { $square } überschreitet das Limit von { $most } Wächtern
}
cause-fault-too-tall = { $piece } bei { $square } überschreitet das Limit von { $most } Felsen pro Feld
cause-fault-off-the-tower = { $piece } bei { $square } muss auf dem Turm stehen und in der Liste nach ihm kommen
cause-fault-stands-on = { $piece } bei { $square } kann dort nicht stehen, denn darunter ist { $beneath }
cause-unplayable = keine spielbare Landschaft für { $landscape } mit Seed { $seed }: { $advice }
cause-obstacle-scanners = `scanner_count` stellt { $count } Wächter auf die Felder, die hinaufführen; senke den Wert oder erhöhe `scanner_spacing` oder `size`
cause-obstacle-terraces = { $steps ->
    [one] `relief` ergibt { $steps } Terrasse, die nicht auf { $size } Felder passt; senke den Wert oder erhöhe `step_height` oder `size`
   *[other] `relief` ergibt { $steps } Terrassen, die nicht auf { $size } Felder passen; senke den Wert oder erhöhe `step_height` oder `size`
}
cause-obstacle-roughness = `roughness` lässt keinen Weg hinauf; senke den Wert oder erhöhe `size`
cause-obstacle-step-height = `step_height` lässt keinen Weg hinauf; senke den Wert oder erhöhe `size`
cause-obstacle-start = der Start bei { $square } ist kein freies, ebenes Feld
cause-shortfall-high-squares = nur { $placed } von { $wanted ->
    [one] { $wanted } Wächter
   *[other] { $wanted } Wächtern
} platziert: zu wenige hohe Felder; erhöhe `size`
cause-shortfall-spacing = nur { $placed } von { $wanted ->
    [one] { $wanted } Wächter
   *[other] { $wanted } Wächtern
} platziert: kein anderes hohes Feld ist weit genug entfernt; senke `scanner_spacing` oder erhöhe `size`
cause-shortfall-flat-squares = nur { $placed } von { $wanted ->
    [one] { $wanted } Baum
   *[other] { $wanted } Bäumen
} platziert: zu wenige ebene Felder; erhöhe `size`
cause-race-seats = ein Rennen hat { $least } bis { $most } Spieler, nicht { $seats }
cause-race-land = ein Rennen braucht ein gewöhnliches Level, eine Etappe, einen Klassiker oder eine gebaute Landschaft
cause-no-such-level = ein Level ist eine ganze Zahl von 1 bis 100, nicht `{ $typed }`
cause-no-such-seed = ein Seed ist eine ganze Zahl von 0 bis { $most } oder ein paar Wörter, nicht `{ $typed }`
cause-no-such-stage = eine Etappe des Aufstiegs ist eine ganze Zahl von 1 bis 30, nicht `{ $typed }`
cause-no-such-classic = ein Klassiker ist 0000 bis 9999 oder hexadezimal bis DFFF, nicht `{ $typed }`
cause-no-such-date = `{ $typed }` ist kein Datum der Form JJJJ-MM-TT aus den Jahren 1970 bis 9999
cause-file-read = { $file } ist nicht lesbar: { $detail }
cause-file-not-text = { $file } ist nicht lesbar: kein UTF-8-Text; falls es UTF-16 ist (unter Windows „Unicode“), speichere es als UTF-8
cause-file-write = { $file } lässt sich nicht schreiben: { $detail }
cause-file-too-large = { $file } überschreitet das Limit von { $megabytes } MB
cause-packed-landscape-damaged = seine Landschaft ist beschädigt oder abgeschnitten
cause-packed-landscape-too-large = seine Landschaft überschreitet entpackt das Limit von { $most } Byte
cause-packed-campaign-damaged = seine Kampagne ist beschädigt oder abgeschnitten
cause-packed-campaign-too-large = seine Kampagne überschreitet entpackt das Limit von { $most } Byte
cause-file-at-line = { $file }, Zeile { $line }: { $detail }
cause-record-malformed = { $file } ist keine Meridian-Aufzeichnung: { $detail }
cause-record-newer = { $file } ist eine Aufzeichnung der Version { $version } und braucht ein neueres Meridian; dieses liest bis Version { $known }
cause-record-impossible = { $file } enthält eine unmögliche Partie: { $detail }
cause-record-past-limit = die Partie wird nicht gespeichert, da sie sich nicht wieder öffnen ließe: { $detail }
cause-other-rules = die Partie lief nach Regelversion { $version }, hier gilt Version { $current }
cause-other-state = die Befehle führen zu Zustand { $reached }, nicht zum gespeicherten { $stored }
cause-not-genuine-cheated = es wurde mit einem Cheat gespielt
cause-not-genuine-retuned = die Wächter wurden während der Partie verstellt
cause-not-genuine-too-quick = die Aktionen folgen schneller, als die Regeln von 1986 erlauben
cause-not-genuine-too-quick-for-race = die Aktionen eines Spielers folgen schneller, als ein Rennen erlaubt
cause-not-genuine-not-won = die Partie endet nicht mit einem Sieg
cause-not-genuine-other-start = die Partie beginnt nicht am Start ihrer Landschaft
cause-not-genuine-unknown-curves = die Partie nennt ihre Kurven nicht, und keine Vorlage ergibt ihren Start
cause-work-replay = das Nachspielen überschreitet das Limit von { $limit } Mio. Recheneinheiten
cause-work-landscape = die Wächter brauchen pro Minute etwa { $work } Mio. Recheneinheiten, mehr als die erlaubten { $limit } Mio. Einheiten
