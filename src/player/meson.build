foreach part : ['store', 'window', 'hud', 'shell']
  subdir(part)
endforeach
