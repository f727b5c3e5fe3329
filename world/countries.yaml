# Countries by ISO 3166-1 code. Unless given, `encoding` is windows-1252 and `dates` is dmy.
# `languages` are those of its pages, most used first. `units` are what a bare number means there.
AD: { currency: EUR, former: [ESP, FRF], languages: [ca] }
AE: { currency: AED, languages: [ar, en], encoding: windows-1256, units: [sqft] }
AF: { currency: AFN, languages: [fa, ps], encoding: windows-1256 }
AG: { currency: XCD, languages: [en] }
AI: { currency: XCD, languages: [en] }
AL: { currency: ALL, languages: [sq] }
AM: { currency: AMD, languages: [hy] }
AO: { currency: AOA, languages: [pt] }
AQ: { currency: USD, languages: [en] }
AR: { currency: ARS, languages: [es] }
AS: { currency: USD, languages: [sm, en], dates: mdy }
AT: { currency: EUR, former: [ATS], languages: [de] }
AU: { currency: AUD, languages: [en] }
AW: { currency: AWG, languages: [nl] }
AX: { currency: EUR, languages: [sv] }
AZ: { currency: AZN, former: [AZM], languages: [az], encoding: windows-1254 }
BA: { currency: BAM, languages: [bs, hr, sr], encoding: windows-1250 }
BB: { currency: BBD, languages: [en] }
BD: { currency: BDT, languages: [bn], units: [sqft] }
BE: { currency: EUR, former: [BEF], languages: [nl, fr, de] }
BF: { currency: XOF, languages: [fr] }
BG: { currency: EUR, former: [BGN], languages: [bg], encoding: windows-1251 }
BH: { currency: BHD, languages: [ar], encoding: windows-1256 }
BI: { currency: BIF, languages: [rn, fr, en] }
BJ: { currency: XOF, languages: [fr] }
BL: { currency: EUR, former: [FRF], languages: [fr] }
BM: { currency: BMD, languages: [en] }
BN: { currency: BND, languages: [ms] }
BO: { currency: BOB, languages: [es, qu, ay] }
BQ: { currency: USD, languages: [nl] }
BR: { currency: BRL, languages: [pt] }
BS: { currency: BSD, languages: [en] }
BT: { currency: BTN, languages: [dz] }
BV: { currency: NOK, languages: [no] }
BW: { currency: BWP, languages: [en, tn] }
BY: { currency: BYN, former: [BYR], languages: [ru, be], encoding: windows-1251 }
BZ: { currency: BZD, languages: [en] }
CA: { currency: CAD, languages: [en, fr], units: [sqft] }
CC: { currency: AUD, languages: [en] }
CD: { currency: CDF, languages: [fr] }
CF: { currency: XAF, languages: [sg, fr] }
CG: { currency: XAF, languages: [fr] }
CH: { currency: CHF, languages: [de, fr, it] }
CI: { currency: XOF, languages: [fr] }
CK: { currency: NZD, languages: [en] }
CL: { currency: CLP, languages: [es] }
CM: { currency: XAF, languages: [fr, en] }
CN: { currency: CNY, languages: [zh-Hans], encoding: gbk, dates: ymd }
CO: { currency: COP, languages: [es] }
CR: { currency: CRC, languages: [es] }
CU: { currency: CUP, former: [CUC], languages: [es] }
CV: { currency: CVE, languages: [pt] }
CW: { currency: XCG, former: [ANG], languages: [nl] }
CX: { currency: AUD, languages: [en] }
CY: { currency: EUR, former: [CYP], languages: [el, en, tr], encoding: windows-1253 }
CZ: { currency: CZK, languages: [cs], encoding: windows-1250 }
DE: { currency: EUR, former: [DEM], languages: [de] }
DJ: { currency: DJF, languages: [fr, ar] }
DK: { currency: DKK, languages: [da] }
DM: { currency: XCD, languages: [en] }
DO: { currency: DOP, languages: [es] }
DZ: { currency: DZD, languages: [fr, ar] }
EC: { currency: USD, languages: [es, qu] }
EE: { currency: EUR, former: [EEK], languages: [et, ru], encoding: windows-1257 }
EG: { currency: EGP, languages: [ar], encoding: windows-1256 }
EH: { currency: MAD, languages: [ar] }
ER: { currency: ERN, languages: [ti, en, ar] }
ES: { currency: EUR, former: [ESP], languages: [es, ca, gl, eu] }
ET: { currency: ETB, languages: [am, en] }
FI: { currency: EUR, former: [FIM], languages: [fi, sv] }
FJ: { currency: FJD, languages: [en, fj] }
FK: { currency: FKP, languages: [en] }
FM: { currency: USD, languages: [en], dates: mdy }
FO: { currency: DKK, languages: [fo] }
FR: { currency: EUR, former: [FRF], languages: [fr] }
GA: { currency: XAF, languages: [fr] }
GB: { currency: GBP, languages: [en, cy], units: [mi, sqft] }
GD: { currency: XCD, languages: [en] }
GE: { currency: GEL, languages: [ka] }
GF: { currency: EUR, former: [FRF], languages: [fr] }
GG: { currency: GBP, languages: [en], units: [mi, sqft] }
GH: { currency: GHS, former: [GHC], languages: [en] }
GI: { currency: GIP, languages: [en] }
GL: { currency: DKK, languages: [kl] }
GM: { currency: GMD, languages: [en] }
GN: { currency: GNF, languages: [fr] }
GP: { currency: EUR, former: [FRF], languages: [fr] }
GQ: { currency: XAF, languages: [es, fr, pt] }
GR: { currency: EUR, former: [GRD], languages: [el], encoding: windows-1253 }
GS: { currency: GBP, languages: [en] }
GT: { currency: GTQ, languages: [es] }
GU: { currency: USD, languages: [en, ch], units: [mi, sqft], dates: mdy }
GW: { currency: XOF, languages: [pt] }
GY: { currency: GYD, languages: [en] }
HK: { currency: HKD, languages: [zh-Hant, en], encoding: big5, units: [sqft] }
HM: { currency: AUD, languages: [en] }
HN: { currency: HNL, languages: [es] }
HR: { currency: EUR, former: [HRK], languages: [hr], encoding: windows-1250 }
HT: { currency: HTG, languages: [ht, fr] }
HU: { currency: HUF, languages: [hu], encoding: iso-8859-2, dates: ymd }
ID: { currency: IDR, languages: [id] }
IE: { currency: EUR, former: [IEP], languages: [en, ga] }
IL: { currency: ILS, languages: [he, ar, ru], encoding: windows-1255 }
IM: { currency: GBP, languages: [en, gv], units: [mi, sqft] }
IN: { currency: INR, languages: [en, hi, bn, te, mr, ta, gu, kn, ml, pa], units: [sqft] }
IO: { currency: USD, languages: [en] }
IQ: { currency: IQD, languages: [ar], encoding: windows-1256 }
IR: { currency: IRR, languages: [fa], encoding: windows-1256, dates: ymd }
IS: { currency: ISK, languages: [is] }
IT: { currency: EUR, former: [ITL], languages: [it] }
JE: { currency: GBP, languages: [en], units: [mi, sqft] }
JM: { currency: JMD, languages: [en] }
JO: { currency: JOD, languages: [ar], encoding: windows-1256 }
JP: { currency: JPY, languages: [ja], encoding: shift_jis, dates: ymd }
KE: { currency: KES, languages: [en, sw] }
KG: { currency: KGS, languages: [ru, ky], encoding: windows-1251 }
KH: { currency: KHR, languages: [km] }
KI: { currency: AUD, languages: [en] }
KM: { currency: KMF, languages: [ar, fr] }
KN: { currency: XCD, languages: [en] }
KP: { currency: KPW, languages: [ko], encoding: euc-kr, dates: ymd }
KR: { currency: KRW, languages: [ko], encoding: euc-kr, dates: ymd }
KW: { currency: KWD, languages: [ar], encoding: windows-1256 }
KY: { currency: KYD, languages: [en] }
KZ: { currency: KZT, languages: [ru, kk], encoding: windows-1251 }
LA: { currency: LAK, languages: [lo] }
LB: { currency: LBP, languages: [ar], encoding: windows-1256 }
LC: { currency: XCD, languages: [en] }
LI: { currency: CHF, languages: [de] }
LK: { currency: LKR, languages: [en, si, ta], units: [sqft] }
LR: { currency: LRD, languages: [en] }
LS: { currency: ZAR, languages: [st, en] }
LT: { currency: EUR, former: [LTL], languages: [lt], encoding: windows-1257, dates: ymd }
LU: { currency: EUR, former: [LUF], languages: [fr, de, lb] }
LV: { currency: EUR, former: [LVL], languages: [lv, ru], encoding: windows-1257 }
LY: { currency: LYD, languages: [ar], encoding: windows-1256 }
MA: { currency: MAD, languages: [fr, ar] }
MC: { currency: EUR, former: [FRF], languages: [fr] }
MD: { currency: MDL, languages: [ro, ru], encoding: windows-1251 }
ME: { currency: EUR, former: [DEM], languages: [sr], encoding: windows-1250 }
MF: { currency: EUR, former: [FRF], languages: [fr] }
MG: { currency: MGA, languages: [mg, fr, en] }
MH: { currency: USD, languages: [en, mh], dates: mdy }
MK: { currency: MKD, languages: [mk], encoding: windows-1251 }
ML: { currency: XOF, languages: [fr] }
MM: { currency: MMK, languages: [my] }
MN: { currency: MNT, languages: [mn], encoding: windows-1251, dates: ymd }
MO: { currency: MOP, languages: [zh-Hant, pt, en], encoding: big5, units: [sqft] }
MP: { currency: USD, languages: [en], dates: mdy }
MQ: { currency: EUR, former: [FRF], languages: [fr] }
MR: { currency: MRU, languages: [ar] }
MS: { currency: XCD, languages: [en] }
MT: { currency: EUR, former: [MTL], languages: [en, mt] }
MU: { currency: MUR, languages: [fr, en] }
MV: { currency: MVR, languages: [dv] }
MW: { currency: MWK, languages: [en, ny] }
MX: { currency: MXN, languages: [es] }
MY: { currency: MYR, languages: [ms, en, zh-Hans], units: [sqft] }
MZ: { currency: MZN, languages: [pt] }
NA: { currency: NAD, languages: [en] }
NC: { currency: XPF, languages: [fr] }
NE: { currency: XOF, languages: [fr] }
NF: { currency: AUD, languages: [en] }
NG: { currency: NGN, languages: [en, yo, ha] }
NI: { currency: NIO, languages: [es] }
NL: { currency: EUR, former: [NLG], languages: [nl] }
"NO": { currency: NOK, languages: [nb, nn] }
NP: { currency: NPR, languages: [ne] }
NR: { currency: AUD, languages: [en, na] }
NU: { currency: NZD, languages: [en] }
NZ: { currency: NZD, languages: [en, mi] }
OM: { currency: OMR, languages: [ar], encoding: windows-1256 }
PA: { currency: USD, languages: [es] }
PE: { currency: PEN, languages: [es, qu] }
PF: { currency: XPF, languages: [fr, ty] }
PG: { currency: PGK, languages: [en, ho] }
PH: { currency: PHP, languages: [en, tl], dates: mdy }
PK: { currency: PKR, languages: [en, ur], units: [sqft] }
PL: { currency: PLN, languages: [pl], encoding: iso-8859-2 }
PM: { currency: EUR, former: [FRF], languages: [fr] }
PN: { currency: NZD, languages: [en] }
PR: { currency: USD, languages: [es, en], units: [mi, sqft], dates: mdy }
PS: { currency: ILS, languages: [ar], encoding: windows-1256 }
PT: { currency: EUR, former: [PTE], languages: [pt] }
PW: { currency: USD, languages: [en], dates: mdy }
PY: { currency: PYG, languages: [es] }
QA: { currency: QAR, languages: [ar, en], encoding: windows-1256 }
RE: { currency: EUR, former: [FRF], languages: [fr] }
RO: { currency: RON, former: [ROL], languages: [ro], encoding: windows-1250 }
RS: { currency: RSD, languages: [sr], encoding: windows-1250 }
RU: { currency: RUB, languages: [ru], encoding: windows-1251 }
RW: { currency: RWF, languages: [rw, en, fr] }
SA: { currency: SAR, languages: [ar], encoding: windows-1256 }
SB: { currency: SBD, languages: [en] }
SC: { currency: SCR, languages: [fr, en] }
SD: { currency: SDG, languages: [ar, en], encoding: windows-1256 }
SE: { currency: SEK, languages: [sv], dates: ymd }
SG: { currency: SGD, languages: [en, zh-Hans, ms, ta], units: [sqft] }
SH: { currency: SHP, languages: [en] }
SI: { currency: EUR, former: [SIT], languages: [sl], encoding: iso-8859-2 }
SJ: { currency: NOK, languages: [nb] }
SK: { currency: EUR, former: [SKK], languages: [sk], encoding: windows-1250 }
SL: { currency: SLE, former: [SLL], languages: [en] }
SM: { currency: EUR, former: [ITL], languages: [it] }
SN: { currency: XOF, languages: [fr] }
SO: { currency: SOS, languages: [so, ar] }
SR: { currency: SRD, languages: [nl] }
SS: { currency: SSP, languages: [en] }
ST: { currency: STN, languages: [pt] }
SV: { currency: USD, former: [SVC], languages: [es] }
SX: { currency: XCG, former: [ANG], languages: [en, nl] }
SY: { currency: SYP, languages: [ar], encoding: windows-1256 }
SZ: { currency: SZL, languages: [en, ss] }
TC: { currency: USD, languages: [en] }
TD: { currency: XAF, languages: [ar, fr] }
TF: { currency: EUR, former: [FRF], languages: [fr] }
TG: { currency: XOF, languages: [fr] }
TH: { currency: THB, languages: [th], encoding: windows-874 }
TJ: { currency: TJS, languages: [tg], encoding: windows-1251 }
TK: { currency: NZD, languages: [en] }
TL: { currency: USD, languages: [pt] }
TM: { currency: TMT, languages: [tk], encoding: windows-1251 }
TN: { currency: TND, languages: [fr, ar] }
TO: { currency: TOP, languages: [to, en] }
TR: { currency: TRY, former: [TRL], languages: [tr], encoding: windows-1254 }
TT: { currency: TTD, languages: [en] }
TV: { currency: AUD, languages: [en] }
TW: { currency: TWD, languages: [zh-Hant], encoding: big5, units: [ping], dates: ymd }
TZ: { currency: TZS, languages: [sw, en] }
UA: { currency: UAH, languages: [uk, ru], encoding: windows-1251 }
UG: { currency: UGX, languages: [en, sw] }
UM: { currency: USD, languages: [en], dates: mdy }
US: { currency: USD, languages: [en, es], units: [mi, sqft], dates: mdy }
UY: { currency: UYU, languages: [es] }
UZ: { currency: UZS, languages: [uz, ru], encoding: windows-1251 }
VA: { currency: EUR, former: [ITL], languages: [it] }
VC: { currency: XCD, languages: [en] }
VE: { currency: VES, languages: [es] }
VG: { currency: USD, languages: [en] }
VI: { currency: USD, languages: [en], units: [mi, sqft], dates: mdy }
VN: { currency: VND, languages: [vi], encoding: windows-1258 }
VU: { currency: VUV, languages: [bi, en, fr] }
WF: { currency: XPF, languages: [fr] }
WS: { currency: WST, languages: [sm, en] }
XK: { currency: EUR, former: [DEM], languages: [sq, sr] }
YE: { currency: YER, languages: [ar], encoding: windows-1256 }
YT: { currency: EUR, former: [FRF], languages: [fr] }
ZA: { currency: ZAR, languages: [en, af, zu] }
ZM: { currency: ZMW, languages: [en] }
ZW: { currency: USD, former: [ZWL], languages: [sn, en, nd] }
