<?xml version="1.0" encoding="UTF-8"?>
<OfficeApp
  xmlns="http://schemas.microsoft.com/office/appforoffice/1.1"
  xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xmlns:bt="http://schemas.microsoft.com/office/officeappbasictypes/1.0"
  xmlns:ov="http://schemas.microsoft.com/office/taskpaneappversionoverrides"
  xsi:type="TaskPaneApp">
  <!-- The same at every address: a workbook remembers this id, and an update must repeat it. -->
  <Id>72735c6c-fe2b-4bc1-952c-2a15189f27f4</Id>
  <!-- Excel caches the list of functions: `npm run raise-version` raises this after a change. -->
  <Version>1.0.5.41926</Version>
  <ProviderName>Critsheet</ProviderName>
  <DefaultLocale>en-US</DefaultLocale>
  <DisplayName DefaultValue="Critsheet"/>
  <Description DefaultValue="Game-balance cell functions, and Monte Carlo over the rows of your tables.">
    <Override Locale="zh-CN" Value="游戏数值函数，以及针对配置表的蒙特卡洛模拟。"/>
  </Description>
  <IconUrl DefaultValue="https://localhost:3000/icons/icon-32.png"/>
  <HighResolutionIconUrl DefaultValue="https://localhost:3000/icons/icon-64.png"/>
  <SupportUrl DefaultValue="https://localhost:3000/help/en/index.html">
    <Override Locale="zh-CN" Value="https://localhost:3000/help/zh/index.html"/>
  </SupportUrl>
  <Hosts>
    <Host Name="Workbook"/>
  </Hosts>
  <Requirements>
    <Sets>
      <Set Name="SharedRuntime" MinVersion="1.1"/>
      <Set Name="CustomFunctionsRuntime" MinVersion="1.3"/>
      <Set Name="ExcelApi" MinVersion="1.13"/>
    </Sets>
  </Requirements>
  <DefaultSettings>
    <SourceLocation DefaultValue="https://localhost:3000/taskpane.html"/>
  </DefaultSettings>
  <Permissions>ReadWriteDocument</Permissions>
  <VersionOverrides xmlns="http://schemas.microsoft.com/office/taskpaneappversionoverrides" xsi:type="VersionOverridesV1_0">
    <Hosts>
      <Host xsi:type="Workbook">
        <Runtimes>
          <Runtime resid="Page.Url" lifetime="long"/>
        </Runtimes>
        <AllFormFactors>
          <!-- No Namespace element, so that the functions have bare names. An empty one stops desktop Excel loading. -->
          <ExtensionPoint xsi:type="CustomFunctions">
            <Script>
              <SourceLocation resid="Script.Url"/>
            </Script>
            <Page>
              <SourceLocation resid="Page.Url"/>
            </Page>
            <Metadata>
              <SourceLocation resid="Metadata.Url"/>
            </Metadata>
          </ExtensionPoint>
        </AllFormFactors>
        <DesktopFormFactor>
          <FunctionFile resid="Page.Url"/>
          <ExtensionPoint xsi:type="PrimaryCommandSurface">
            <OfficeTab id="TabHome">
              <Group id="Critsheet.Group">
                <Label resid="Product.Name"/>
                <Icon>
                  <bt:Image size="16" resid="Icon.16"/>
                  <bt:Image size="32" resid="Icon.32"/>
                  <bt:Image size="80" resid="Icon.80"/>
                </Icon>
                <Control xsi:type="Button" id="Critsheet.ShowPane">
                  <Label resid="Button.Label"/>
                  <Supertip>
                    <Title resid="Product.Name"/>
                    <Description resid="Button.Tip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Icon.16"/>
                    <bt:Image size="32" resid="Icon.32"/>
                    <bt:Image size="80" resid="Icon.80"/>
                  </Icon>
                  <Action xsi:type="ShowTaskpane">
                    <SourceLocation resid="Page.Url"/>
                  </Action>
                </Control>
              </Group>
            </OfficeTab>
          </ExtensionPoint>
        </DesktopFormFactor>
      </Host>
    </Hosts>
    <Resources>
      <bt:Images>
        <bt:Image id="Icon.16" DefaultValue="https://localhost:3000/icons/icon-16.png"/>
        <bt:Image id="Icon.32" DefaultValue="https://localhost:3000/icons/icon-32.png"/>
        <bt:Image id="Icon.80" DefaultValue="https://localhost:3000/icons/icon-80.png"/>
      </bt:Images>
      <bt:Urls>
        <bt:Url id="Page.Url" DefaultValue="https://localhost:3000/taskpane.html"/>
        <bt:Url id="Script.Url" DefaultValue="https://localhost:3000/addin.js"/>
        <bt:Url id="Metadata.Url" DefaultValue="https://localhost:3000/functions.json">
          <bt:Override Locale="zh-CN" Value="https://localhost:3000/functions-zh.json"/>
        </bt:Url>
      </bt:Urls>
      <bt:ShortStrings>
        <bt:String id="Product.Name" DefaultValue="Critsheet"/>
        <bt:String id="Button.Label" DefaultValue="Simulate">
          <bt:Override Locale="zh-CN" Value="模拟"/>
        </bt:String>
      </bt:ShortStrings>
      <bt:LongStrings>
        <bt:String id="Button.Tip" DefaultValue="Simulate the selected rows, and write their stats back to the sheet.">
          <bt:Override Locale="zh-CN" Value="模拟选中的数据行，并把统计结果写回工作表。"/>
        </bt:String>
      </bt:LongStrings>
    </Resources>
  </VersionOverrides>
</OfficeApp>
