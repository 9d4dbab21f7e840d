/** Countries are named as world-atlas names them, with a comma or a new line between them. */
function countries(list: string): string[] {
  return list.trim().split(/\s*[,\n]\s*/)
}

/** Global Resolution is set in about 2010, when the European Union had these 27 members. */
export const nations = {
  usa: ['United States of America'],
  russia: ['Russia'],
  china: ['China'],
  eu: countries(`
    Austria, Belgium, Bulgaria, Cyprus, Czechia, Denmark, Estonia, Finland, France, Germany, Greece
    Hungary, Ireland, Italy, Latvia, Lithuania, Luxembourg, Malta, Netherlands, Poland, Portugal
    Romania, Slovakia, Slovenia, Spain, Sweden, United Kingdom`),
  japan: ['Japan'],
  india: ['India'],
}

/** Globalization's regions, which between them cover all the land that is drawn. */
export const regions = {
  'North America': countries('Canada, Greenland, United States of America'),
  'Latin America': countries(`
    Argentina, Bahamas, Belize, Bolivia, Brazil, Chile, Colombia, Costa Rica, Cuba, Dominican Rep.
    Ecuador, El Salvador, Falkland Is., French Guiana, Guatemala, Guyana, Haiti, Honduras, Jamaica
    Mexico, Nicaragua, Panama, Paraguay, Peru, Puerto Rico, Suriname, Trinidad and Tobago, Uruguay
    Venezuela`),
  Europe: [
    ...nations.eu,
    ...countries(`
      Albania, Belarus, Bosnia and Herz., Croatia, Iceland, Kosovo, Macedonia, Moldova, Montenegro
      N. Cyprus, Norway, Serbia, Switzerland, Ukraine`),
  ],
  Africa: countries(`
    Algeria, Angola, Benin, Botswana, Burkina Faso, Burundi, Cameroon, Central African Rep., Chad
    Congo, Côte d'Ivoire, Dem. Rep. Congo, Djibouti, Eq. Guinea, Eritrea, eSwatini, Ethiopia, Gabon
    Gambia, Ghana, Guinea, Guinea-Bissau, Kenya, Lesotho, Liberia, Libya, Madagascar, Malawi, Mali
    Mauritania, Morocco, Mozambique, Namibia, Niger, Nigeria, Rwanda, S. Sudan, Senegal, Sierra Leone
    Somalia, Somaliland, South Africa, Sudan, Tanzania, Togo, Tunisia, Uganda, W. Sahara, Zambia
    Zimbabwe`),
  'Middle East': countries(`
    Afghanistan, Armenia, Azerbaijan, Egypt, Georgia, Iran, Iraq, Israel, Jordan, Kuwait, Lebanon, Oman
    Palestine, Qatar, Saudi Arabia, Syria, Turkey, United Arab Emirates, Yemen`),
  India: countries('Bangladesh, Bhutan, India, Nepal, Pakistan, Sri Lanka'),
  Russia: countries('Kazakhstan, Kyrgyzstan, Russia, Tajikistan, Turkmenistan, Uzbekistan'),
  China: countries('China, Mongolia'),
  'Pacific Rim': countries(`
    Australia, Brunei, Cambodia, Fiji, Indonesia, Japan, Laos, Malaysia, Myanmar, New Caledonia
    New Zealand, North Korea, Papua New Guinea, Philippines, Solomon Is., South Korea, Taiwan, Thailand
    Timor-Leste, Vanuatu, Vietnam`),
}

export const undrawn = ['Antarctica', 'Fr. S. Antarctic Lands']

/** Pieces that the atlas files under another country, each found by a [longitude, latitude] inside it. */
export const refiled: { country: string; inside: [number, number] }[] = [
  { country: 'Ukraine', inside: [34.1, 45.1] },
  { country: 'French Guiana', inside: [-53, 4] },
]
