name: Laptops
keywords: [laptop, laptops, notebook, notebooks, ultrabook*, chromebook*, netbook*, macbook*, gaming laptop*,
  "2-in-1 laptop*", notebook PC, notebook computer*, mobile workstation*]
against: [smartphone*, mobile phone*, cell phone*, dual SIM, tablet, tablets, desktop, desktops, desktop PC, gaming PC,
  all-in-one, mini PC, tower, monitor, monitors, graphics cards, motherboard*, printer*, laptop bag*, laptop sleeve*,
  laptop case*, laptop backpack*, laptop stand*, laptop batter*, laptop charger*, replacement battery,
  replacement screen, replacement keyboard, docking station*, cooling pad*, compatible with, laptop review*,
  benchmarks, best laptops, ruled, spiral notebook*, review, tested, hands-on, comparison, vs, ranking*, top 10,
  the best, best gaming laptops, best budget, buying guide, forum, forums, news, drivers]
attributes:
  cpu:
    name: Processor
    keywords: [processor, CPU, processor type, processor model, processor name, CPU model, CPU type, chip]
  ram:
    name: Memory
    keywords: [RAM, memory, system memory, installed memory, installed RAM, RAM size, memory size, main memory,
      unified memory, SDRAM]
    rivals: [graphics memory, video memory, VRAM, dedicated, graphics, maximum memory, max memory, max. RAM,
      maximum RAM, up to, upgradeable, upgradable, expandable, cache, storage, SSD, HDD, hard drive, hard disk, eMMC,
      memory card, flash memory]
  storage:
    name: Storage
    keywords: [storage, storage capacity, internal storage, SSD, SSD capacity, solid state drive, HDD, HD, hard drive,
      hard drive capacity, hard drive size, hard disk, eMMC, NVMe, flash storage]
    rivals: [RAM, memory, SDRAM, VRAM, graphics, cache, cloud, cloud storage, online storage, memory card, expandable]
  screen:
    name: Screen size
    keywords: [screen size, screen, display, display size, diagonal, LCD, TFT, widescreen, touchscreen]
    rivals: [width, height, depth, thickness, thin, dimensions]
  cpuSpeed:
    name: Processor speed
    keywords: [processor speed, CPU speed, clock speed, base clock, base frequency, processor frequency]
    rivals: [memory speed, RAM speed, bus speed, FSB, Wi-Fi, wireless, dual band, refresh rate]
  gpu:
    name: Graphics
    keywords: [graphics, graphics card, GPU, video card, graphics processor, graphics coprocessor, graphics controller]
  os:
    name: Operating system
    keywords: [operating system, OS, platform]
    terms:
      windows: [Windows, Windows Vista, Windows 2000, Windows 98]
      windows-11: [Windows 11, Win 11, Win11]
      windows-10: [Windows 10, Win 10, Win10]
      windows-8: [Windows 8, Windows 8.1, Win 8]
      windows-7: [Windows 7, Win 7]
      windows-xp: [Windows XP, Win XP, WinXP, XP Pro, XP Home]
      macos: [macOS, Mac OS, OS X]
      chromeos: [ChromeOS, Chrome OS]
      linux: [Linux, Ubuntu]
      none: [No operating system, no OS, without OS, without operating system, FreeDOS, Free DOS]
  weight:
    name: Weight
    keywords: [weight, item weight, product weight, net weight, weighs, weighing, starting weight]
    rivals: [shipping weight, package weight, gross weight, boxed weight, adapter weight]
