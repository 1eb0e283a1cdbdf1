-- The speed baseline: a paper/ink/sprite clash display as a LÖVE user would write it.
--   love . METHOD SCENE [SECONDS] [PICTURE.png]
-- METHOD  pixels   one rectangle per ink pixel, the usual first version
--         batched  one atlas and three SpriteBatches, the fastest idiomatic version
-- SCENE   room | text | swarm | spin (described in docs/speed.md)
-- Prints "METHOD SCENE MILLISECONDS", the median time of one whole presented frame.

local g, floor = love.graphics, math.floor
local WIDTH, HEIGHT = 256, 192

local palette = {}
for c = 0, 15 do
  local level = c >= 8 and 1 or 215 / 255
  palette[c] = { floor(c / 2) % 2 * level, floor(c / 4) % 2 * level, c % 2 * level }
end

-- Sprites 0-95 are 8x8 and 96-111 are 16x16; about two pixels in five are ink.
local sprites = {}
local function makeSprites()
  local atlas = love.image.newImageData(256, 128)
  for id = 0, 111 do
    local size, left, top, dots = id < 96 and 8 or 16, id % 16 * 16, floor(id / 16) * 16, {}
    for y = 0, size - 1 do
      for x = 0, size - 1 do
        if (x * x + 3 * y + x * y + id) % 5 < 2 then
          atlas:setPixel(left + x, top + y, 1, 1, 1, 1)
          dots[#dots + 1] = { x, y }
        end
      end
    end
    sprites[id] = { size = size, dots = dots, quad = g.newQuad(left, top, size, size, 256, 128) }
  end
  return g.newImage(atlas)
end

-- The 8x8 cells that a sprite's bounding box touches, as a pixel rectangle.
local function cellsUnder(x, y, size, angle)
  local half = size / 2
  local reach = angle and half * (math.abs(math.cos(angle)) + math.abs(math.sin(angle))) or half
  local left, top = floor((x + half - reach) / 8) * 8, floor((y + half - reach) / 8) * 8
  return left, top, math.ceil((x + half + reach) / 8) * 8 - left, math.ceil((y + half + reach) / 8) * 8 - top
end

local paperCanvas, inkCanvas, spriteCanvas
local methods = {}

function methods.pixels()
  makeSprites()
  local function fill(canvas, colour, ...)
    g.setCanvas(canvas)
    g.setColor(palette[colour])
    g.rectangle("fill", ...)
  end
  local function draw(id, x, y, ink, paper, angle)
    local sprite = sprites[id]
    local half = sprite.size / 2
    if paper then fill(paperCanvas, paper, cellsUnder(x, y, sprite.size, angle)) end
    fill(inkCanvas, ink, cellsUnder(x, y, sprite.size, angle))
    g.setCanvas(spriteCanvas)
    g.setColor(1, 1, 1)
    g.push()
    g.translate(x + half, y + half)
    g.rotate(angle or 0)
    for _, dot in ipairs(sprite.dots) do g.rectangle("fill", dot[1] - half, dot[2] - half, 1, 1) end
    g.pop()
  end
  return draw, function() end
end

function methods.batched()
  local white = love.image.newImageData(1, 1)
  white:setPixel(0, 0, 1, 1, 1, 1)
  local solid = g.newImage(white)
  local papers, inks = g.newSpriteBatch(solid, 16384, "stream"), g.newSpriteBatch(solid, 16384, "stream")
  local shapes = g.newSpriteBatch(makeSprites(), 16384, "stream")
  local function fill(batch, colour, left, top, width, height)
    local rgb = palette[colour]
    batch:setColor(rgb[1], rgb[2], rgb[3])
    batch:add(left, top, 0, width, height)
  end
  local function draw(id, x, y, ink, paper, angle)
    local sprite = sprites[id]
    local half = sprite.size / 2
    local left, top, width, height = cellsUnder(x, y, sprite.size, angle)
    if paper then fill(papers, paper, left, top, width, height) end
    fill(inks, ink, left, top, width, height)
    shapes:add(sprite.quad, x + half, y + half, angle or 0, 1, 1, half, half)
  end
  local function submit(canvas, batch)
    g.setCanvas(canvas)
    g.draw(batch)
    batch:clear()
  end
  return draw, function()
    g.setColor(1, 1, 1)
    submit(paperCanvas, papers)
    submit(inkCanvas, inks)
    submit(spriteCanvas, shapes)
  end
end

local function drawMovers(draw, frame, count, spinning)
  for i = 0, count - 1 do
    draw(96 + (i + frame) % 16, (i * 37 + frame * 2) % 240, (i * 53 + frame) % 176, 1 + i % 7, nil,
      spinning and (i + frame) * 0.05 or nil)
  end
end

local scenes = {}

function scenes.room(draw, frame)
  for row = 0, 15 do
    for column = 0, 31 do
      local tile = (column * 3 + row * 5) % 8
      draw(tile, column * 8, row * 8, 7 - tile, tile % 3)
    end
  end
  for i = 0, 95 do draw((i + frame) % 96, i % 32 * 8, 128 + floor(i / 32) * 16, 6, 0) end
  drawMovers(draw, frame, 9)
end

function scenes.text(draw, frame)
  for i = 0, 767 do draw((i + frame) % 96, i % 32 * 8, floor(i / 32) * 8, 1 + i % 7, 0) end
end

function scenes.swarm(draw, frame) drawMovers(draw, frame, 10000) end

function scenes.spin(draw, frame) drawMovers(draw, frame, 1000, true) end

local CLASH = [[
uniform Image paper;
uniform Image ink;
vec4 effect(vec4 tint, Image sprite, vec2 uv, vec2 pixel) {
  return Texel(sprite, uv).r > 0.5 ? Texel(ink, uv) : Texel(paper, uv);
}]]

function love.run()
  local args = love.arg.parseGameArguments(arg)
  local method, scene, seconds, picture = methods[args[1]], scenes[args[2]], tonumber(args[3] or 2), args[4]
  if not (method and scene and seconds) then
    io.stderr:write("usage: love . pixels|batched room|text|swarm|spin [SECONDS] [PICTURE.png]\n")
    return function() return 2 end
  end

  g.setDefaultFilter("nearest")
  paperCanvas, inkCanvas, spriteCanvas = g.newCanvas(WIDTH, HEIGHT), g.newCanvas(WIDTH, HEIGHT), g.newCanvas(WIDTH, HEIGHT)
  local clash = g.newShader(CLASH)
  clash:send("paper", paperCanvas)
  clash:send("ink", inkCanvas)
  local draw, flush = method()

  local function render(frame)
    love.event.pump()
    for _, canvas in ipairs({ paperCanvas, inkCanvas, spriteCanvas }) do
      g.setCanvas(canvas)
      g.clear(0, 0, 0, 1)
    end
    scene(draw, frame)
    flush()
    g.setCanvas()
    g.clear(palette[2])
    g.setColor(1, 1, 1)
    g.setShader(clash)
    g.draw(spriteCanvas, 64, 48, 0, 2, 2)
    g.setShader()
    g.present()
  end

  if picture then
    g.captureScreenshot(function(image)
      local file = assert(io.open(picture, "wb"))
      file:write(image:encode("png"):getString())
      file:close()
    end)
  end
  render(0) -- also compiles the shaders, so it is not timed

  local times, deadline = {}, love.timer.getTime() + seconds
  repeat
    local start = love.timer.getTime()
    render(#times + 1)
    times[#times + 1] = love.timer.getTime() - start
  until start > deadline and #times >= 3
  table.sort(times)
  print(("%s %s %.3f"):format(args[1], args[2], times[floor(#times / 2) + 1] * 1000))
  return function() return 0 end
end
