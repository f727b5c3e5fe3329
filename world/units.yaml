# Units by dimension, each with its size in the dimension's base unit. Their spellings are in languages/.
length: { km: 1000, mi: 1609.344, m: 1, cm: 0.01, mm: 0.001, in: 0.0254, ft: 0.3048 }
area: { m2: 1, sqft: 0.09290304, ping: 3.305785, pyeong: 3.305785, ha: 10000, acre: 4046.8564224 }
# Decimal, as drives are sold: 1 TB is 1000 GB.
data: { MB: 0.001, GB: 1, TB: 1000 }
power: { kW: 1, hp: 0.745699872, PS: 0.73549875 }
frequency: { GHz: 1, MHz: 0.001 }
mass: { kg: 1, g: 0.001, lb: 0.45359237 }
volume: { l: 1, cl: 0.01, ml: 0.001, cc: 0.001 }
energy: { kWh: 1, Wh: 0.001 }
charge: { Ah: 1, mAh: 0.001 }
ratio: { percent: 1 }
speed: { kmh: 1, mph: 1.609344 }
