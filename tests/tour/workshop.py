def workshop(driver):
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
