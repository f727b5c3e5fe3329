name: laptops
extends: products
attributes:
  price: { range: [20, 15000] }
  brand: { cardinality: { min: 0, average: 0.95, max: 1 } }
  cpu:
    type: text
    cardinality: { min: 0, average: 0.85, max: 1 }
    markup: [cpu, processor]
  ram:
    type: quantity
    units: [GB, MB]
    range: [0.016, 96]
    cardinality: { min: 0, average: 0.85, max: 1 }
    markup: [ram, memory]
    markupRivals: [graphics, gpu, video, max]
  storage:
    type: quantity
    units: [GB, TB, MB]
    range: [2, 16000]
    cardinality: { min: 0, average: 0.85, max: 1 }
    markup: [storage, ssd, hdd, disk, drive]
  screen:
    type: quantity
    units: [in, cm]
    range: [7, 21]
    cardinality: { min: 0, average: 0.8, max: 1 }
    markup: [screen, display, diagonal]
  cpuSpeed:
    type: quantity
    units: [GHz, MHz]
    range: [0.1, 7]
    cardinality: { min: 0, average: 0.2, max: 1 }
    markup: [clock, frequency]
  gpu:
    type: text
    cardinality: { min: 0, average: 0.4, max: 1 }
    markup: [gpu, graphics]
  os:
    type: term
    cardinality: { min: 0, average: 0.4, max: 1 }
    terms:
      windows: [windows-11, windows-10, windows-8, windows-7, windows-xp]
      macos: []
      chromeos: []
      linux: []
      none: []
    markup: [os, operating system]
  weight:
    type: quantity
    units: [kg, g, lb]
    range: [0.4, 7]
    cardinality: { min: 0, average: 0.15, max: 1 }
    markup: [weight]
    markupRivals: [shipping, package]
