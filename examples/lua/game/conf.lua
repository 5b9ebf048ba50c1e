function love.conf(config)
    config.identity = "wfc-airmail"
    config.window.width, config.window.height = 1120, 630
    config.window.resizable = true
    config.modules.audio, config.modules.sound = false, false
end
