from ..playing import play_on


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
